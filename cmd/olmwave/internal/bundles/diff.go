package bundles

import (
	"fmt"
	"maps"
	"slices"

	"github.com/olmwave/olmwave/olm"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/olmwave/olmwave/orchestrator/forecast"
)

// Diff is what one hop changes in the cluster.
type Diff struct {
	CRDs Change `json:"crds,omitzero"`
	// CRDVersions are the versions that CRDs which stay begin or cease to serve.
	CRDVersions Change `json:"crdVersions,omitzero"`
	// Schemas are the versions of CRDs that stay, and take other objects than before.
	Schemas     []string `json:"schemasChanged,omitempty"`
	Deployments Change   `json:"deployments,omitzero"`
	Webhooks    Change   `json:"webhooks,omitzero"`
	Images      Change   `json:"images,omitzero"`
	// Objects are the manifests that are neither the CSV nor CRDs.
	Objects Change `json:"objects,omitzero"`
	// Gained are the rights that nothing before implied, the gravest first. Lost counts those that nothing afterwards does.
	Gained []Right `json:"rightsGained,omitempty"`
	Lost   int     `json:"rightsLost,omitempty"`
	// ReleaseNotes are the links to them that the bundle has.
	ReleaseNotes []string `json:"releaseNotes,omitempty"`
	// Unknown says what cannot be compared.
	Unknown string `json:"unknown,omitempty"`
}

// Change is what comes and what goes.
type Change struct {
	Added   []string `json:"added,omitempty"`
	Removed []string `json:"removed,omitempty"`
	Changed []string `json:"changed,omitempty"`
}

// IsZero reports whether nothing changes.
func (c Change) IsZero() bool { return len(c.Added)+len(c.Removed)+len(c.Changed) == 0 }

func between(before, after sets.Set[string]) Change {
	return Change{Added: sets.List(after.Difference(before)), Removed: sets.List(before.Difference(after))}
}

// Diff compares a hop's bundle with the one that it replaces, as deeply as both are known.
func (l Library) Diff(hop *forecast.Hop) (d Diff) {
	before, after := l.From(hop), l.To(hop)
	d.ReleaseNotes = after.notes
	depth, shallower := after.Depth, hop.CSV
	if before.Depth < after.Depth {
		depth, shallower = before.Depth, hop.Installed.CSV
	}
	// A catalog need not list any.
	if depth >= CSV || (before.Images.Len() > 0 && after.Images.Len() > 0) {
		d.Images = between(before.Images, after.Images)
	}
	if depth >= Summary {
		d.CRDs, d.CRDVersions = compareCRDs(before.crds(depth), after.crds(depth))
	}
	if depth >= CSV {
		d.Deployments, d.Webhooks = between(before.deployments, after.deployments), between(before.webhooks, after.webhooks)
		d.Lost = len(beyond(before.grants(depth), after.grants(depth)))
	}
	// What the new bundle ships beside its CSV is shown even if the old one's is unknown, since it may grant anything.
	d.Gained = beyond(slices.Concat(after.grants(depth), after.shippedRights()), before.grants(before.Depth))
	if before.Content != nil && after.Content != nil {
		d.Schemas = changedSchemas(before.Content.CRDs, after.Content.CRDs)
	}
	if after.Depth == Whole {
		d.Objects = compareObjects(before, after)
	}
	d.Unknown = [...]string{
		Nothing: "nothing can be compared, since " + shallower + " was not pulled and the catalog does not describe it",
		Summary: "rights, Deployments and webhooks cannot be compared, since " + shallower + " was not pulled",
		CSV:     "roles and other objects that are shipped beside the CSV cannot be compared, since only the CSV of " + shallower + " is known",
		Whole:   "",
	}[depth]
	if depth < Whole && !d.Objects.IsZero() {
		d.Unknown += "; all that " + hop.CSV + " ships beside its CSV is shown as new"
	}
	return d
}

func (c *Contents) crds(depth Depth) map[string]sets.Set[string] {
	crds := maps.Clone(c.owned)
	if depth == Whole {
		maps.Copy(crds, c.shipped)
	}
	return crds
}

func (c *Contents) grants(depth Depth) []Right {
	if depth == Whole {
		return slices.Concat(c.rights, c.shippedRights())
	}
	if depth == CSV {
		return c.rights
	}
	return nil
}

func compareObjects(before, after *Contents) Change {
	change := between(sets.KeySet(before.objects), sets.KeySet(after.objects))
	for _, name := range slices.Sorted(maps.Keys(after.objects)) {
		if old, found := before.objects[name]; found && old != after.objects[name] {
			change.Changed = append(change.Changed, name)
		}
	}
	return change
}

func compareCRDs(before, after map[string]sets.Set[string]) (crds, versions Change) {
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if before[name] == nil {
			continue
		}
		change := between(before[name], after[name])
		for _, version := range change.Added {
			versions.Added = append(versions.Added, name+" "+version)
		}
		for _, version := range change.Removed {
			versions.Removed = append(versions.Removed, name+" "+version)
		}
	}
	return between(sets.KeySet(before), sets.KeySet(after)), versions
}

func changedSchemas(before, after []*olm.CRD) (changed []string) {
	for _, crd := range after {
		i := slices.IndexFunc(before, func(old *olm.CRD) bool { return old.Name == crd.Name })
		if i < 0 {
			continue
		}
		for _, version := range crd.Versions {
			if old := before[i].Version(version.Name); old != nil && !old.Schema.Equal(version.Schema) {
				changed = append(changed, crd.Name+" "+version.Name)
			}
		}
	}
	return changed
}

// Section is one heading of a Diff for people, with its lines.
type Section struct {
	Title string
	Lines []string
}

// Sections words the Diff, with what matters most first.
func (d Diff) Sections() (sections []Section) {
	if len(d.Gained)+d.Lost > 0 {
		sections = append(sections, Section{fmt.Sprintf("Rights: %d gained, %d lost", len(d.Gained), d.Lost), summarise(d.Gained)})
	}
	for _, part := range []struct {
		title string
		Change
	}{{"CRDs", d.CRDs}, {"Versions of CRDs", d.CRDVersions}, {"Deployments", d.Deployments}, {"Webhooks", d.Webhooks}} {
		if !part.IsZero() {
			sections = append(sections, Section{fmt.Sprintf("%s: %d added, %d removed", part.title, len(part.Added), len(part.Removed)), part.lines()})
		}
	}
	if len(d.Schemas) > 0 {
		sections = append(sections, Section{fmt.Sprintf("Schemas of CRDs: %d changed", len(d.Schemas)), Change{Changed: d.Schemas}.lines()})
	}
	if o := d.Objects; !o.IsZero() {
		sections = append(sections, Section{fmt.Sprintf("Other objects: %d added, %d changed, %d removed", len(o.Added), len(o.Changed), len(o.Removed)), o.lines()})
	}
	if !d.Images.IsZero() {
		sections = append(sections, d.imageSection())
	}
	if d.Unknown != "" {
		sections = append(sections, Section{Title: "Not known: " + d.Unknown})
	} else if len(sections) == 0 {
		sections = append(sections, Section{Title: "No change in rights, CRDs, Deployments, webhooks, other objects or images"})
	}
	if len(d.ReleaseNotes) > 0 {
		sections = append(sections, Section{"Release notes", d.ReleaseNotes})
	}
	return sections
}

func (c Change) lines() (lines []string) {
	for _, name := range c.Added {
		lines = append(lines, "+ "+name)
	}
	for _, name := range c.Changed {
		lines = append(lines, "~ "+name)
	}
	for _, name := range c.Removed {
		lines = append(lines, "- "+name)
	}
	return lines
}

// imageSection names only the repositories that come or go, since every release has new builds of the rest.
func (d Diff) imageSection() Section {
	repositories := func(images []string) sets.Set[string] {
		names := sets.New[string]()
		for _, image := range images {
			names.Insert(olm.Repository(image))
		}
		return names
	}
	before, after := repositories(d.Images.Removed), repositories(d.Images.Added)
	change := between(before, after)
	return Section{fmt.Sprintf("Images: %d rebuilt, %d added, %d removed", after.Intersection(before).Len(), len(change.Added), len(change.Removed)), change.lines()}
}
