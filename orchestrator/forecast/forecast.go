// Package forecast plays a rollout to its end before anything is approved. It asks the daemon's own Decide, again and again,
// about a copy of each namespace in which OLM answers at once and every operator starts.
package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/assess"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// Forecast is how a rollout is expected to go.
type Forecast struct {
	// Hops are ordered by wave and namespace, and then as they run.
	Hops []*Hop
	// Stalls are the findings that it will stop at. Holds are those of preflight, which the forecast has looked past.
	Stalls, Holds []status.Finding
	// Unread lists the operators whose catalog's edges are not known, and Unknown whatever else could not be followed to its end.
	Unread, Unknown []string
	// Operators are the members and all their dependencies, present and future.
	Operators []v1alpha1.PackageRef
	// Arrived are the members of OLM v0 that were followed to the end of their last entry.
	Arrived []v1alpha1.PackageRef
	// Later are the manifests of later waves that take an operator over, by wave.
	Later []LaterEntry
	// Extensions says where each of them that OLM v1 installs starts from.
	Extensions map[v1alpha1.PackageRef]Start
}

// Hop is one operator's step to its next release.
type Hop struct {
	Wave int32 `json:"wave"`
	v1alpha1.PackageRef
	// Extension names the ClusterExtension, if OLM v1 takes the hop.
	Extension string `json:"extension,omitempty"`
	// From is empty for a first installation.
	From    string `json:"from,omitempty"`
	To      string `json:"to"`
	CSV     string `json:"csv"`
	Channel string `json:"channel"`
	// Switches is set if the Subscription has been moved to that channel since the hop before.
	Switches bool   `json:"switchesChannel,omitempty"`
	Digest   string `json:"digest,omitempty"`
	// For is the member that a dependency moves for.
	For string `json:"for,omitempty"`
	// After is the condition that the hop waits for, if it is the first to.
	After string `json:"after,omitempty"`
	// Steered is set if OLM would offer something else without a hold.
	Steered bool `json:"steered,omitempty"`
	// Reinstall is set if it takes no upgrade edge, as reinstallFrom allows.
	Reinstall bool `json:"reinstall,omitempty"`

	Installed *olm.Release `json:"-"`
	Entry     *olm.Entry   `json:"-"`
	// Catalog has the entry. It is the content of the CatalogSource Source on that Platform, or with none, now.
	Catalog  *olm.Catalog         `json:"-"`
	Source   types.NamespacedName `json:"-"`
	Platform olm.Minor            `json:"-"`
	// SourceImage is set only for a ClusterCatalog.
	SourceImage string `json:"-"`
}

// Name names what moves, for people.
func (h *Hop) Name() string {
	if h.Extension != "" {
		return olm.ExtensionName(h.Extension)
	}
	return h.Namespace + "/" + h.Package
}

// Complete reports whether every member was followed to its target.
func (f *Forecast) Complete() bool { return len(f.Stalls)+len(f.Unread)+len(f.Unknown) == 0 }

// Routes returns each operator's hops, in the order in which the operators first move.
func (f *Forecast) Routes() (routes [][]*Hop) {
	index := map[v1alpha1.PackageRef]int{}
	for _, hop := range f.Hops {
		if _, known := index[hop.PackageRef]; !known {
			index[hop.PackageRef], routes = len(routes), append(routes, nil)
		}
		routes[index[hop.PackageRef]] = append(routes[index[hop.PackageRef]], hop)
	}
	return routes
}

// Words spells out one operator's route. It names a channel or a condition only where the route meets it, and leaves out the middle of a long run.
func Words(route []*Hop) string {
	const longest = 8
	text, skipped := cmp.Or(route[0].From, "nothing"), 0
	for i, hop := range route {
		var notes []string
		if hop.Switches {
			notes = append(notes, hop.Channel)
		}
		if hop.Reinstall {
			notes = append(notes, "reinstall")
		}
		if hop.After != "" {
			notes = append(notes, "after "+hop.After)
		}
		if len(route) > longest && len(notes) == 0 && i > 1 && i < len(route)-2 {
			skipped++
			continue
		}
		if skipped > 0 {
			text, skipped = fmt.Sprintf("%s → (%d more)", text, skipped), 0
		}
		text += " → " + hop.To
		if len(notes) > 0 {
			text += " (" + strings.Join(notes, ", ") + ")"
		}
	}
	return text
}

// Of forecasts the rollout that a decision is about. While the reader is pending, the result is not final.
func Of(d orchestrator.Decision, reader *olm.Reader, now time.Time) *Forecast {
	all, steps := &Forecast{Later: laterEntries(&d.Assessment)}, platformSteps(reader, &d.Rollout.Spec)
	for _, n := range d.Assessment.Namespaces() {
		f := playNamespace(d, n, steps, reader, now)
		all.Hops, all.Operators = append(all.Hops, f.Hops...), append(all.Operators, f.Operators...)
		all.Unknown, all.Unread = append(all.Unknown, f.Unknown...), append(all.Unread, f.Unread...)
		all.Stalls, all.Holds = append(all.Stalls, f.Stalls...), append(all.Holds, f.Holds...)
		all.Arrived = append(all.Arrived, f.Arrived...)
	}
	for _, n := range d.Assessment.Namespaces() {
		all.noteUnforeseenChildren(n, reader)
	}
	for _, m := range d.Assessment.Extensions() {
		all.addExtension(m, d, reader)
		for _, later := range laterVersions(m, d.Assessment.Sources()) {
			all.Unknown = append(all.Unknown, fmt.Sprintf("%s: its route in wave %d is worked out only once that wave has taken it over", m.Name(), later.Wave))
		}
	}
	slices.SortStableFunc(all.Hops, func(a, b *Hop) int {
		return cmp.Or(cmp.Compare(a.Wave, b.Wave), strings.Compare(a.Namespace, b.Namespace))
	})
	return all
}

// OfNamespace forecasts one of a decision's namespaces.
func OfNamespace(d orchestrator.Decision, n assess.Namespace, reader *olm.Reader, now time.Time) *Forecast {
	return playNamespace(d, n, platformSteps(reader, &d.Rollout.Spec), reader, now)
}

func playNamespace(d orchestrator.Decision, n assess.Namespace, steps []platformStep, reader *olm.Reader, now time.Time) *Forecast {
	c, sources := NewCluster(reader, n.Namespace, now), d.Assessment.Sources()
	c.steps, c.children = steps, map[string][]v1alpha1.Child{}
	for _, m := range n.Members {
		c.children[m.Package] = m.Spec.Children
		if m.Manifest != nil {
			c.manifests = append(c.manifests, subscriptionManifest(n, m, m.Manifest, m.Wave))
		}
		for _, later := range laterManifests(m, sources) {
			file := subscriptionManifest(n, m, later, max(m.Wave, unit.Wave(later.Wave)))
			file.takesOver = m.Origin != v1alpha1.Listed
			c.manifests = append(c.manifests, file)
		}
	}
	slices.SortStableFunc(c.manifests, func(a, b manifest) int { return cmp.Compare(a.wave, b.wave) })
	return c.Play(within(d.Rollout, n))
}

// OfExtension forecasts one of a decision's extensions.
func OfExtension(d orchestrator.Decision, m *assess.Member, reader *olm.Reader) *Forecast {
	f := &Forecast{}
	f.addExtension(m, d, reader)
	return f
}

// within returns what a rollout comes to in one namespace, less all that only delays it. Namespaces affect each other in no other way.
func within(rollout *v1alpha1.OperatorRollout, n assess.Namespace) *v1alpha1.OperatorRollout {
	whole, part := &rollout.Spec, &v1alpha1.OperatorRollout{}
	// What was rolled back is in the status.
	bad := slices.DeleteFunc(slices.Clone(n.BadReleases.Listed), func(csv string) bool { return slices.Contains(n.BadReleases.RolledBack, csv) })
	part.Name, part.Spec = rollout.Name, v1alpha1.Spec{Steering: whole.Steering, Waivers: whole.Waivers, BadReleases: bad, Repairs: whole.Repairs}
	for _, m := range n.Members {
		entries := []v1alpha1.Operator{m.Spec}
		entries[0].Wave = m.Wave.Number()
		if len(m.Entries) > 1 && m.Wave != unit.Unplaced {
			entries = m.Entries
		}
		for _, entry := range entries {
			entry.Env, entry.WaitForChildren = nil, ""
			entry.Children = slices.DeleteFunc(slices.Clone(entry.Children), func(c v1alpha1.Child) bool {
				return cmp.Or(c.Namespace, n.Name) != n.Name || n.Subscription(c.Package) == nil
			})
			part.Spec.Operators = append(part.Spec.Operators, entry)
		}
	}
	for _, w := range whole.Waves {
		if w.MaxConcurrent > 0 {
			part.Spec.Waves = append(part.Spec.Waves, v1alpha1.Wave{Wave: w.Wave, MaxConcurrent: w.MaxConcurrent})
		}
	}
	for _, locked := range whole.Lock {
		// One that is elsewhere stands in if there is none here, so that the rollout stays locked.
		if locked.Namespace == n.Name || len(part.Spec.Lock) == 0 {
			part.Spec.Lock = append(part.Spec.Lock, locked)
		}
	}
	part.Status.Operators = slices.DeleteFunc(slices.Clone(rollout.Status.Operators), func(o v1alpha1.SeenOperator) bool { return o.Namespace != n.Name })
	return part
}
