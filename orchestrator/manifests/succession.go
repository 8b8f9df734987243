package manifests

import (
	"cmp"
	"maps"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

// An object may have a manifest in several waves. The cluster cannot show how far it has come: a pool that is not
// paused is either before its pause or after it. So a later wave first records in the rollout's status that it takes
// the object over, and writes only once that shows. From then on its fields win, whatever becomes of the waves before it.

// Recorded returns what the rollout's status is to record, once some manifests have taken their objects over.
func (s *Sources) Recorded(takeovers []*Object) (records []v1alpha1.SupersededObject) {
	waves := maps.Clone(s.recorded)
	for _, o := range takeovers {
		waves[o.key().String()] = o.Wave
	}
	for _, object := range slices.Sorted(maps.Keys(waves)) {
		records = append(records, v1alpha1.SupersededObject{Object: object, Wave: waves[object]})
	}
	return records
}

// succeed replaces the manifests of each object that has several by what they come to, and works out which records still count.
func (s *Sources) succeed(snapshot *olm.Snapshot, recorded []v1alpha1.SupersededObject) {
	places := map[objectKey][]int{}
	for i, o := range s.Objects {
		if o.Name != "" {
			places[o.key()] = append(places[o.key()], i)
		}
	}
	reached := map[string]int32{}
	for _, record := range recorded {
		reached[record.Object] = record.Wave
	}
	// A manifest that cannot be read now has not given its object back.
	if s.recorded = map[string]int32{}; s.Partial() {
		maps.Copy(s.recorded, reached)
	}
	for key, indexes := range places {
		if len(indexes) == 1 && len(recorded) == 0 {
			continue
		}
		slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(s.Objects[a].Wave, s.Objects[b].Wave) })
		var line succession
		for _, i := range indexes {
			if s.Objects[i].writes() {
				line = append(line, s.Objects[i])
			}
		}
		if len(line) == 0 {
			continue
		}
		inForce := line.inForce(snapshot)
		if wave, found := reached[key.String()]; found && (s.Partial() || slices.ContainsFunc(line, func(o *Object) bool { return o.Wave == wave })) {
			inForce, s.recorded[key.String()] = max(inForce, wave), wave
		}
		for _, i := range indexes {
			s.Objects[i] = line.resolve(s.Objects[i], inForce)
		}
	}
}

// subscriptionsInForce returns for each Subscription the manifest whose wave its operator upgrades in.
// One that is not installed goes by its first, since the waves in between may need it.
func (s *Sources) subscriptionsInForce(objects []*Object, snapshot *olm.Snapshot) (chosen []*Object) {
	index := map[objectKey]int{}
	objects = slices.DeleteFunc(objects, func(o *Object) bool {
		return !o.IsSubscription() || o.amends || o.void || o.Namespace == "" || o.Unnamed()
	})
	slices.SortStableFunc(objects, func(a, b *Object) int { return cmp.Compare(a.Wave, b.Wave) })
	for _, o := range objects {
		i, found := index[o.key()]
		if !found {
			index[o.key()], chosen = len(chosen), append(chosen, o)
			continue
		}
		// What a later wave's catalog offers is for the next wave that names the Subscription, often after the platform's upgrade.
		catalogWave, replaced := s.recorded[chosen[i].catalog().String()]
		nextAfterCatalog := replaced && chosen[i].Wave < catalogWave && catalogWave <= o.Wave
		tookOver := chosen[i].SupersededBy != nil && !o.Supersedes
		if (tookOver || nextAfterCatalog) && snapshot.Namespace(o.Namespace).CSVs.Newest(o.Spec("name")) != nil {
			chosen[i] = o
		}
	}
	return chosen
}

// succession is the manifests that write one object, by wave.
type succession []*Object

// inForce returns the wave whose manifest counts while nothing is recorded. A Subscription is never sent back to an earlier wave's channel.
func (line succession) inForce(snapshot *olm.Snapshot) int32 {
	first := line[0]
	if !first.IsSubscription() {
		return first.Wave
	}
	if live := snapshot.Namespace(first.Namespace).Subscription(first.Spec("name")); live != nil && live.Channel != "" && first.Spec("channel") != "" {
		if i := slices.IndexFunc(line, func(o *Object) bool { return o.Content != nil && o.Spec("channel") == live.Channel }); i >= 0 {
			return line[i].Wave
		}
	}
	return first.Wave
}

// resolve returns what a manifest comes to while the one of some wave is in force.
func (line succession) resolve(o *Object, inForce int32) *Object {
	// What a policy's dependencies may hold back is no part of another's write.
	upTo := slices.DeleteFunc(slices.Clone(line), func(other *Object) bool {
		tookOver := other.Wave == inForce && other.Wave > o.Wave
		return other.Wave > max(o.Wave, inForce) || other != o && other.conditional() && !tookOver
	})
	later := slices.DeleteFunc(slices.Clone(upTo), func(other *Object) bool { return other.Wave <= o.Wave })
	unread := o.Wave < inForce && !slices.ContainsFunc(later, func(other *Object) bool { return other.Wave == inForce })
	resolved := *o
	switch {
	case len(line) == 1 && o.Wave == inForce, !o.writes() && !slices.ContainsFunc(later, func(other *Object) bool { return other.Absent }):
		return o
	case unread || len(later) > 0 && (o.Absent || slices.ContainsFunc(later, (*Object).startsAfresh)):
		resolved.SupersededBy, resolved.void = &inForce, true
		return &resolved
	case len(later) > 0:
		resolved.SupersededBy = &inForce
	}
	resolved.Supersedes = o.Wave > inForce
	if o.Content == nil || len(upTo) == 1 {
		return &resolved
	}
	resolved.Content, resolved.amends = upTo.overlay(), !o.IsSubscription()
	for _, other := range line {
		resolved.confidential, resolved.reflexive = resolved.confidential || other.confidential, resolved.reflexive || other.reflexive
	}
	if len(later) > 0 {
		// It writes them all, but answers only for the fields that are still its own.
		own, _ := o.Content.wanted.(map[string]any)
		for _, other := range later {
			own = withoutFields(own, other.Content.body)
		}
		resolved.remaining = own
	}
	return &resolved
}

// startsAfresh reports whether a manifest leaves nothing of the earlier ones.
func (o *Object) startsAfresh() bool { return o.Absent || o.Content.onlyFields }

// overlay lays each manifest over those before it. All of it has to be written, since an apply removes what it leaves out.
func (line succession) overlay() *Content {
	var body map[string]any
	var mode merging
	for _, o := range line {
		switch {
		case o.Absent:
			body, mode = nil, merging{}
		case o.startsAfresh():
			body, mode = o.Content.body, o.Content.merging
		case o.Content.merges:
			body = subset.Merged(o.Content.body, body).(map[string]any)
			mode.merges, mode.onlyMetadata = true, o.Content.onlyMetadata
		default:
			body = withFields(body, o.Content.body)
		}
	}
	content, _ := newContent(line[len(line)-1].GroupVersionKind, body) // each part has passed already
	content.merging = mode
	return content
}

// withFields returns a map with another's fields laid over it. Lists are replaced.
func withFields(below, above map[string]any) map[string]any {
	fields := without(below)
	maps.Copy(fields, above)
	for name := range above {
		if upper := child(above, name); upper != nil {
			fields[name] = withFields(child(below, name), upper)
		}
	}
	return fields
}

// withoutFields returns a map less the fields that another has.
func withoutFields(fields, named map[string]any) map[string]any {
	rest := without(fields, slices.Collect(maps.Keys(named))...)
	for name := range named {
		if child(named, name) == nil {
			continue
		}
		if inner := withoutFields(child(fields, name), child(named, name)); len(inner) > 0 {
			rest[name] = inner
		}
	}
	return rest
}
