// Package scaffold drafts a first rollout from what is installed.
package scaffold

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/spec"
)

// defaultWave is for operators whose Subscription names none.
const defaultWave = 1

// Draft is a rollout that describes a cluster as it is.
type Draft struct {
	Rollout *v1alpha1.OperatorRollout
	// Notes are what to know before enforcing it.
	Notes []string
}

// New drafts a rollout in Inform mode for one namespace, or for all. Every operator is a member
// that is pinned to its installed build, so that enforcing it upgrades nothing. A dependency on its parent's channel is also its follower.
func New(r *olm.Reader, namespace, name string) (*Draft, error) {
	snapshot := r.Snapshot
	extensions, answer := r.Extensions()
	// A dump of OLM v1 alone has neither kind.
	if subscriptions := snapshot.Knows(olm.Subscriptions); subscriptions != snapshot.Knows(olm.CSVs) || (!subscriptions && len(extensions) == 0) {
		return nil, errors.New("both Subscriptions and ClusterServiceVersions must be readable to tell what is installed")
	}
	d := &Draft{Rollout: &v1alpha1.OperatorRollout{
		TypeMeta:   metav1.TypeMeta{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.RolloutKind.Kind},
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       v1alpha1.Spec{Mode: v1alpha1.Inform},
	}}
	for _, ns := range snapshot.Namespaces() {
		if namespace == "" || ns.Name == namespace {
			d.add(ns)
		}
	}
	d.declareChildren(snapshot)
	d.addExtensions(extensions, namespace)
	if answer.State == olm.Forbidden {
		d.Notes = append(d.Notes, "Extensions are left out, since "+answer.Why(olm.AllExtensions)+".")
	}
	if len(d.Rollout.Spec.Operators)+len(d.Rollout.Spec.Extensions) == 0 {
		return nil, errors.New("found no Subscription or ClusterExtension with an installed operator")
	}
	document, _ := json.Marshal(d.Rollout) // it has only plain fields
	if _, problems := spec.Decode(document); len(problems) > 0 {
		return nil, fmt.Errorf("the rollout would be invalid: %s", problems[0])
	}
	return d, nil
}

func (d *Draft) add(ns *olm.Namespace) {
	var installed []string
	for _, sub := range ns.Subscriptions {
		switch csv := ns.CSVs.Newest(sub.Package); {
		case csv == nil:
			d.note(sub.Namespace, sub.Package, "is left out, since it has no CSV to take a version from")
		case slices.Contains(installed, sub.Package):
			d.note(sub.Namespace, sub.Package, "has more than one Subscription, which stops OLM from resolving the namespace")
		default:
			installed = append(installed, sub.Package)
			if ns.AtZero(csv) {
				d.note(sub.Namespace, sub.Package, "is scaled to zero; list it under dormant, or its next version will start pods")
			}
		}
	}
	slices.Sort(installed)
	for _, release := range ns.CSVs.Installed() {
		if release.Package != "" && ns.Subscription(release.Package) == nil {
			d.note(ns.Name, release.Package, "is left out, since it has no Subscription")
		}
	}

	graph, needs := olm.NewGraph(ns.CSVs.Installed()), map[string][]string{}
	graph.AddChildren(ns)
	for _, pkg := range installed {
		needs[pkg] = graph.Dependencies(pkg, func(string) bool { return false })
	}
	var dependencies []string
	first := len(d.Rollout.Spec.Operators)
	for _, pkg := range installed {
		// Of operators that need each other, the one that someone subscribed to by hand leads.
		follows := slices.ContainsFunc(installed, func(other string) bool {
			return slices.Contains(needs[other], pkg) && (!slices.Contains(needs[pkg], other) || leads(ns.Subscription(other), ns.Subscription(pkg)))
		})
		if follows {
			dependencies = append(dependencies, pkg)
		} else {
			followers := slices.DeleteFunc(slices.Clone(installed), func(other string) bool {
				sub := ns.Subscription(other)
				return !slices.Contains(needs[pkg], other) || sub.Channel != ns.Subscription(pkg).Channel || olm.Parent(ns, sub) != ""
			})
			d.addMember(ns.Subscription(pkg), ns.CSVs.Newest(pkg), followers)
		}
	}
	parents := d.Rollout.Spec.Operators[first:]
	for _, pkg := range dependencies {
		wave := int32(math.MaxInt32)
		for _, parent := range parents {
			if slices.Contains(needs[parent.Package], pkg) {
				annotated, _ := v1alpha1.ParseWave(ns.Subscription(parent.Package).Annotations[v1alpha1.WaveAnnotation])
				wave = min(wave, ptr.Deref(parent.Wave, annotated))
			}
		}
		d.Rollout.Spec.Operators = append(d.Rollout.Spec.Operators, v1alpha1.Operator{
			PackageRef: v1alpha1.PackageRef{Namespace: ns.Name, Package: pkg}, Wave: &wave, Version: olm.Pin(ns.CSVs.Newest(pkg).Version),
		})
	}
	if len(dependencies) > 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("In %s, the dependencies %s are pinned too. Remove their entries to let them move with what needs them.", ns.Name, strings.Join(dependencies, ", ")))
	}
}

func leads(a, b *olm.Subscription) bool {
	if a.Generated() != b.Generated() {
		return b.Generated()
	}
	return a.Package < b.Package
}

func (d *Draft) addMember(sub *olm.Subscription, csv *olm.CSV, followers []string) {
	operator := v1alpha1.Operator{
		PackageRef: v1alpha1.PackageRef{Namespace: sub.Namespace, Package: sub.Package},
		Version:    olm.Pin(csv.Version),
		Followers:  followers,
		Wave:       waveUnlessAnnotated(sub.Annotations),
	}
	if !sub.Manual {
		d.note(sub.Namespace, sub.Package, "is on Automatic approval, so OLM may upgrade it until the mode is Enforce")
	}
	d.Rollout.Spec.Operators = append(d.Rollout.Spec.Operators, operator)
}

// waveUnlessAnnotated lets a valid annotation stay the one place where a wave is written.
func waveUnlessAnnotated(annotations map[string]string) *int32 {
	if _, err := v1alpha1.ParseWave(annotations[v1alpha1.WaveAnnotation]); err == nil {
		return nil
	}
	return new(int32(defaultWave))
}

func (d *Draft) note(namespace, pkg, text string) {
	d.Notes = append(d.Notes, fmt.Sprintf("%s/%s %s.", namespace, pkg, text))
}
