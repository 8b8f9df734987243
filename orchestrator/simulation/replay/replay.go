// Package replay plays scripts on real OLM and on its model, so that the two can be compared.
//
// A script has comments, commands that start with "> ", and after each command the state that OLM came to rest in.
package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

// Namespace is where a script plays.
const Namespace = "replay"

// Cluster is OLM or its model.
type Cluster interface {
	Publish(entries []*history.Entry)
	Create(object metav1.Object)
	// Patch applies a merge patch, to the status subresource if that is all it names.
	Patch(object metav1.Object, patch string)
	Delete(object metav1.Object)
	SetReady(csv string, ready bool)
	// Settle waits until nothing changes any more.
	Settle() history.State
}

type player struct {
	Cluster
	state history.State
	// newest holds each package's last CSV in the catalog.
	newest map[string]string
	nudges int
}

// Play runs a script's commands, and returns the script with the states that they led to.
func Play(cluster Cluster, script string) (string, error) {
	p := &player{Cluster: cluster, newest: map[string]string{}}
	var out strings.Builder
	for line := range strings.Lines(script) {
		if strings.HasPrefix(line, "  ") {
			continue
		}
		out.WriteString(line)
		if command, ok := strings.CutPrefix(line, "> "); ok {
			if err := p.run(strings.Fields(command)); err != nil {
				return out.String(), err
			}
			p.state = cluster.Settle()
			describe(&out, p.state)
		}
	}
	return out.String(), nil
}

func (p *player) run(words []string) error {
	verb, name, args := words[0], words[1], words[2:]
	switch verb {
	case "publish":
		p.publish(words[1:])
	case "subscribe":
		sub := olmmodel.NewSubscription(Namespace, name, "stable", v1alpha1.ApprovalManual)
		sub.Spec.StartingCSV = strings.Join(args, "")
		p.Create(sub)
	case "hold":
		p.Create(hold(words[1:]))
	case "ready", "unready":
		p.SetReady(name, verb == "ready")
	default:
		return p.edit(verb, name, args)
	}
	return nil
}

func (p *player) edit(verb, name string, args []string) error {
	i := slices.IndexFunc(p.state, func(c *history.Change) bool { return c.Namespace == Namespace && nameOf(c.Object) == name })
	if i < 0 {
		return fmt.Errorf("there is no %s", name)
	}
	switch object := p.state[i].Object; verb {
	case "approve":
		p.Patch(object, `{"spec": {"approved": true}}`)
	case "nudge":
		p.nudges++
		p.Patch(object, fmt.Sprintf(`{"metadata": {"annotations": {"nudge": "%d"}}}`, p.nudges))
	case "patch":
		p.Patch(object, strings.Join(args, " "))
	case "delete":
		p.Delete(object)
	default:
		return fmt.Errorf("there is no command %s", verb)
	}
	return nil
}

// publish takes CSV names, each of which may be followed by "skips" or by "needs:PACKAGE".
func (p *player) publish(words []string) {
	var entries []*history.Entry
	for _, word := range words {
		if pkg, needs := strings.CutPrefix(word, "needs:"); needs {
			entries[len(entries)-1].Requires = []history.Requirement{{Package: pkg, Range: history.NewRange(">=1.0.0")}}
		} else if word == "skips" {
			e := entries[len(entries)-1]
			e.SkipRange = history.NewRange("<" + e.Version.String())
		} else {
			pkg, version := history.ParseCSVName(word)
			entries = append(entries, &history.Entry{Package: pkg, Channel: "stable", Version: version, Replaces: p.newest[pkg]})
			p.newest[pkg] = word
		}
	}
	p.Publish(entries)
}

// hold returns a CSV that runs nothing and requires the versions of some others.
func hold(csvs []string) *v1alpha1.ClusterServiceVersion {
	e := &history.Entry{Package: "hold", Version: semver.Version{Major: 1}}
	for _, csv := range csvs {
		pkg, version := history.ParseCSVName(csv)
		e.Requires = append(e.Requires, history.Requirement{Package: pkg, Range: history.NewRange("=" + version.String())})
	}
	csv := olmmodel.NewCSV(Namespace, e, "")
	csv.Spec.InstallModes, csv.Spec.InstallStrategy.StrategySpec.DeploymentSpecs = nil, []v1alpha1.StrategyDeploymentSpec{}
	csv.Spec.InstallStrategy.StrategyName = v1alpha1.InstallStrategyNameDeployment
	return csv
}

// nameOf returns what a script calls an object: a plan by its generation, and a Subscription by its package.
func nameOf(object metav1.Object) string {
	switch object := object.(type) {
	case *v1alpha1.InstallPlan:
		return fmt.Sprint("plan", object.Spec.Generation)
	case *v1alpha1.Subscription:
		return object.Spec.Package
	case *v1alpha1.ClusterServiceVersion:
		return object.Name
	}
	return ""
}

func describe(out *strings.Builder, state history.State) {
	var lines []string
	for _, csv := range history.List[*v1alpha1.ClusterServiceVersion](state, Namespace) {
		lines = append(lines, fmt.Sprint(csv.Name, " ", csv.Status.Phase))
	}
	for _, plan := range history.List[*v1alpha1.InstallPlan](state, Namespace) {
		lines = append(lines, fmt.Sprint(nameOf(plan), " ", plan.Status.Phase, " ", slices.Sorted(slices.Values(plan.Spec.ClusterServiceVersionNames))))
	}
	for _, sub := range history.List[*v1alpha1.Subscription](state, Namespace) {
		status, plan := sub.Status, ""
		if status.InstallPlanRef != nil {
			plan = fmt.Sprint("plan", status.InstallPlanGeneration)
		}
		var conditions []string
		for _, c := range status.Conditions {
			if c.Status == "True" {
				conditions = append(conditions, string(c.Type))
			}
		}
		slices.Sort(conditions)
		lines = append(lines, fmt.Sprintf("%s state=%s installed=%s current=%s ref=%s %v", nameOf(sub), status.State, status.InstalledCSV, status.CurrentCSV, plan, conditions))
	}
	for _, line := range slices.Sorted(slices.Values(lines)) {
		fmt.Fprintln(out, " ", line)
	}
}
