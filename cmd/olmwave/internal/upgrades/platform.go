package upgrades

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// maxSteps is more minor versions than anyone plans for at once.
const maxSteps = 10

// Platform is what the operators have to do for OpenShift to reach a later version.
type Platform struct {
	Steps []*Step `json:"steps"`
	// Catalogs says where each catalog was read.
	Catalogs []string `json:"catalogs,omitempty"`
	// Unseen says why extensions are left out, if they are.
	Unseen []string `json:"unseen,omitempty"`
}

// Step is one upgrade of OpenShift, with the operators that have to move before it.
type Step struct {
	From     olm.Minor `json:"from"`
	To       olm.Minor `json:"to"`
	Blockers []Blocker `json:"blockers"`
	// Dropped are the operators that the catalog of To lacks, and Unchecked those for which that is unknown.
	Dropped   []Dropped   `json:"dropped,omitempty"`
	Unchecked []Unchecked `json:"unchecked,omitempty"`

	previous *Step
	later    laterCatalogs
	rules    Rules
}

// Blocker is an operator whose olm.maxOpenShiftVersion is in a step's way.
type Blocker struct {
	Subject
	// Installed is the version that it has by then.
	Installed           string `json:"installed"`
	MaxOpenShiftVersion string `json:"maxOpenShiftVersion"`
	// Least is the first version that clears the step. It is empty if the catalog has none. The route goes on to its newest patch.
	Least string `json:"least,omitempty"`
	// AwaitsCatalog is set if only the catalog of a later OpenShift can tell, and Entry is then a guess.
	AwaitsCatalog bool `json:"awaitsCatalog,omitempty"`
	Route
}

// ForPlatform works out the steps from one version of OpenShift to another, in one namespace or in all.
func ForPlatform(reader *olm.Reader, rules Rules, namespace string, from, to olm.Minor, now time.Time) (*Platform, error) {
	steps, err := stepsBetween(reader, from, to)
	if err != nil {
		return nil, err
	}
	extensions, unseen := installedExtensions(reader, namespace)
	p := &Platform{Steps: steps, Unseen: unseen}
	var subscribers []olm.Subscriber
	for _, e := range extensions {
		subscribers = append(subscribers, olm.Subscriber{Package: e.Package, Sources: extensionSubscriber(reader, e).sources})
	}
	for _, step := range steps {
		step.later = laterCatalogs{reader: reader, platform: step.To, extensions: subscribers}
		step.rules = rules
	}
	for _, ns := range reader.Namespaces() {
		if cmp.Or(namespace, ns.Name) == ns.Name {
			p.clearNamespace(reader, ns, now)
		}
	}
	for _, e := range extensions {
		p.clearExtension(reader, e, now)
	}
	p.Catalogs = reader.Wants().CatalogOrigins()
	return p, nil
}

func stepsBetween(reader *olm.Reader, from, to olm.Minor) (steps []*Step, _ error) {
	if !from.Before(to) {
		return nil, fmt.Errorf("this cluster runs OpenShift %s, so %s is no upgrade", from, to)
	}
	var previous *Step
	for at := from; at != to; at = previous.To {
		if len(steps) == maxSteps {
			return nil, fmt.Errorf("OpenShift %s is not among the next %d minor versions after this cluster's %s", to, maxSteps, from)
		}
		next := reader.NextPlatform(at)
		// The last step has the name that the user asked for.
		if slices.Contains(next.Names(), to) {
			next = to
		}
		previous = &Step{From: at, To: next, Blockers: []Blocker{}, previous: previous}
		steps = append(steps, previous)
	}
	return steps, nil
}

// clearNamespace takes a copy of a namespace through the steps.
func (p *Platform) clearNamespace(reader *olm.Reader, ns *olm.Namespace, now time.Time) {
	// Without a blocker nothing moves, and the catalogs need not be read.
	var cluster *forecast.Cluster
	if blocks(ns, p.Steps[len(p.Steps)-1].To) {
		cluster = new(forecast.NewCluster(reader, ns, now))
	}
	for i, step := range p.Steps {
		if cluster != nil {
			if i > 0 {
				cluster.Upgrade(step.From)
			}
			step.clear(cluster)
			ns = cluster.Namespace()
		}
		for _, sub := range ns.Subscriptions {
			step.checkCatalog(subscriberOf(sub))
		}
	}
}

// blocks reports whether a namespace has a release that does not run on a platform, or is about to.
func blocks(ns *olm.Namespace, platform olm.Minor) bool {
	releases := ns.CSVs.Installed()
	if running := ns.Plans.Running(); running != nil {
		releases = ns.CSVs.After(running)
	}
	return slices.ContainsFunc(releases, func(r *olm.Release) bool { return !r.RunsOn(platform) })
}

// Incomplete reports whether some step has an operator in its way that no known release clears, or that its catalog has dropped.
func (p *Platform) Incomplete() bool {
	return slices.ContainsFunc(p.Steps, func(s *Step) bool {
		return len(s.Dropped) > 0 || slices.ContainsFunc(s.Blockers, func(b Blocker) bool { return b.Least == "" })
	})
}
