package dormancy

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/decision"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// PolicyLabel marks the ConfigMaps that the fixed admission policy in deploy/ takes its parameters from. Its
// value is the rollout. Each key is NAMESPACE_PACKAGE, and each line of its value a CSV, or * for all.
const PolicyLabel = "olmwave.io/dormant-for"

var configMapView = olm.TypedView(func(in *corev1.ConfigMap, _ error) *corev1.ConfigMap { return in })

// syncPolicy keeps the policy's parameters in step with the rules, and reports whether they are behind.
func syncPolicy(p *decision.Pass, reader *olm.Reader, rules []*rule) (behind bool) {
	query := olm.Query{GroupVersionKind: corev1.SchemeGroupVersion.WithKind("ConfigMap"), Namespace: p.DaemonNamespace, Selector: PolicyLabel}
	all, answer := olm.Read(reader, query, configMapView)
	if answer.State != olm.Known {
		return answer.State == olm.Pending
	}
	name, current := "olmwave-dormant-"+p.Rollout.Name, &corev1.ConfigMap{}
	if i := slices.IndexFunc(all, func(c *corev1.ConfigMap) bool { return c.Name == name }); i >= 0 {
		current = all[i]
	}
	data := map[string]string{}
	if p.Enforcing() {
		data = parameters(reader, rules, current.Data)
	}
	action := decision.Action{Reason: "PolicyUpdated", Message: "update the admission policy's parameters", Lane: name, NoEvent: true}
	switch {
	case maps.Equal(data, current.Data):
		return false
	case len(data) == 0:
		action.Writes, action.Cleanup = []olm.Write{olm.Remove(answer.Resource, current)}, true
	default:
		action.Writes = []olm.Write{decision.HelperConfigMap(p.Rollout, p.DaemonNamespace, name, PolicyLabel, data)}
	}
	action.Attempt.Key, action.Attempt.Scope = name, decision.Fingerprint(data)
	return p.Correct(action, status.Warning) != decision.Exhausted && p.Enforcing()
}

func parameters(reader *olm.Reader, rules []*rule, current map[string]string) map[string]string {
	data := map[string]string{}
	for _, r := range rules {
		key := r.Namespace + "_" + r.Package
		value := ""
		if r.state == status.AtZero {
			value = strings.Join(r.csvNames(reader), "\n")
		} else if r.state == status.Undecided && !r.sparing {
			value = current[key]
		}
		if value != "" {
			data[key] = value
		}
	}
	return data
}

// csvNames returns the CSVs that the rule covers and that are installed, planned or
// in the channel, so that the policy also knows those that arrive while the daemon is down.
func (r *rule) csvNames(reader *olm.Reader) (names []string) {
	for _, csv := range r.ns.CSVsOf(r.Package) {
		if csv.OwnsAPIService {
			return nil
		}
		if r.covers(csv) {
			names = append(names, csv.Name)
		}
	}
	if r.Versions == "" {
		return []string{"*"}
	}
	for _, plan := range r.ns.Plans {
		if b := plan.Bundle(r.Package); b != nil && r.versions(b.Version) {
			names = append(names, b.CSV)
		}
	}
	for _, sub := range r.ns.Subscriptions {
		if catalog := reader.Catalog(sub.Catalog).Catalog; catalog != nil {
			for _, name := range catalog.Channels(r.Package) {
				for _, e := range catalog.Channel(r.Package, name).Entries {
					if r.versions(e.Version) {
						names = append(names, e.CSV)
					}
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
