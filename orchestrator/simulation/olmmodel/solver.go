package olmmodel

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"

	"github.com/olmwave/olmwave/orchestrator/simulation/history"
)

// choice is a bundle that the solver may select.
type choice struct {
	*history.Entry
	// installed is set for a CSV that exists. replaces is what any other would replace.
	installed bool
	replaces  string
}

// solve selects one bundle for each Subscription, as near the channel's head as the others allow, and one for each package
// that those require. A CSV that no Subscription claims has to stay. If there is no such selection it returns OLM's complaint.
func solve(catalog *history.Catalog, subs []*v1alpha1.Subscription, csvs []*v1alpha1.ClusterServiceVersion) (selected []choice, complaint string) {
	var alternatives [][]choice
	var clauses []string
	for _, csv := range csvs {
		if !slices.ContainsFunc(subs, func(sub *v1alpha1.Subscription) bool { return sub.Status.InstalledCSV == csv.Name }) {
			alternatives = append(alternatives, []choice{existing(catalog, csv)})
			clauses = append(clauses, "clusterserviceversion "+csv.Name+" exists and is not referenced by a subscription")
		}
	}
	for _, sub := range subs {
		choices := candidates(catalog, sub, csvs)
		if len(catalog.Hops(sub.Spec.Package, sub.Spec.Channel, "")) == 0 {
			return nil, fmt.Sprintf("no operators found in channel %s of package %s in the catalog referenced by subscription %s", sub.Spec.Channel, sub.Spec.Package, sub.Name)
		} else if len(choices) == 0 {
			return nil, fmt.Sprintf("no operators found with name %s in channel %s of package %s in the catalog referenced by subscription %s",
				sub.Spec.StartingCSV, sub.Spec.Channel, sub.Spec.Package, sub.Name)
		}
		alternatives, clauses = append(alternatives, choices), append(clauses, "subscription "+sub.Name+" exists")
	}
	if selected, ok := search(catalog, nil, alternatives); ok {
		return selected, ""
	}
	// OLM names only what is part of the conflict.
	for i := range slices.Backward(clauses) {
		without := slices.Delete(slices.Clone(alternatives), i, i+1)
		if _, ok := search(catalog, nil, without); !ok {
			alternatives, clauses = without, slices.Delete(clauses, i, i+1)
		}
	}
	for _, choices := range alternatives {
		for _, q := range choices[0].Requires {
			clauses = append(clauses, fmt.Sprintf("bundle %s requires an operator with package: %s and with version in range: %s", choices[0].CSV(), q.Package, q.Range.Text))
		}
	}
	return nil, strings.Join(clauses, ", ")
}

// candidates returns what would satisfy a Subscription, best first. One whose installedCSV does not exist starts afresh.
func candidates(catalog *history.Catalog, sub *v1alpha1.Subscription, csvs []*v1alpha1.ClusterServiceVersion) (choices []choice) {
	if i := slices.IndexFunc(csvs, func(csv *v1alpha1.ClusterServiceVersion) bool { return csv.Name == sub.Status.InstalledCSV }); i >= 0 {
		for _, e := range catalog.Hops(sub.Spec.Package, sub.Spec.Channel, csvs[i].Name) {
			choices = append(choices, choice{Entry: e, replaces: csvs[i].Name})
		}
		return append(choices, existing(catalog, csvs[i]))
	}
	for _, e := range catalog.Hops(sub.Spec.Package, sub.Spec.Channel, "") {
		if sub.Spec.StartingCSV == "" || sub.Spec.StartingCSV == e.CSV() {
			choices = append(choices, choice{Entry: e, replaces: e.Replaces})
		}
	}
	return choices
}

// existing describes a CSV by its catalog entry or, if it has none, by its own properties.
func existing(catalog *history.Catalog, csv *v1alpha1.ClusterServiceVersion) choice {
	e := catalog.Entry(csv.Name)
	if e == nil {
		e = &history.Entry{Package: csv.Name}
		var list propertyList
		_ = json.Unmarshal([]byte(csv.Annotations[propertiesAnnotation]), &list) // a CSV needs none
		for _, p := range list.Properties {
			if p.Type == requiredProperty {
				e.Requires = append(e.Requires, history.Requirement{Package: p.Value.PackageName, Range: history.NewRange(p.Value.VersionRange)})
			}
		}
	}
	return choice{Entry: e, installed: true}
}

// search extends a selection by one of each list of alternatives, and then by whatever it requires.
func search(catalog *history.Catalog, selected []choice, alternatives [][]choice) ([]choice, bool) {
	var choices []choice
	if len(alternatives) > 0 {
		choices, alternatives = alternatives[0], alternatives[1:]
	} else if q, unmet := firstUnmet(selected); unmet {
		choices = providers(catalog, q)
	} else {
		return selected, true
	}
	for _, c := range choices {
		if slices.ContainsFunc(selected, func(other choice) bool { return other.Package == c.Package }) {
			continue
		}
		if all, ok := search(catalog, append(slices.Clip(selected), c), alternatives); ok {
			return all, true
		}
	}
	return nil, false
}

func firstUnmet(selected []choice) (history.Requirement, bool) {
	for _, c := range selected {
		for _, q := range c.Requires {
			if !slices.ContainsFunc(selected, func(other choice) bool { return other.Package == q.Package && q.Range.Includes(other.Version) }) {
				return q, true
			}
		}
	}
	return history.Requirement{}, false
}

// providers returns the entries that meet a requirement: channel by channel, each from its head.
func providers(catalog *history.Catalog, q history.Requirement) (choices []choice) {
	for _, e := range catalog.Hops(q.Package, "", "") {
		if q.Range.Includes(e.Version) {
			choices = append(choices, choice{Entry: e, replaces: e.Replaces})
		}
	}
	return choices
}
