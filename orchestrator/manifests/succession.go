package manifests

import (
	"cmp"
	"maps"
	"reflect"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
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
// enforced has the objects that ConfigurationPolicies have taken over. That record outlasts the rollout and its files.
func (s *Sources) succeed(snapshot *olm.Snapshot, recorded []v1alpha1.SupersededObject, enforced map[string]int32) {
	places := map[objectKey][]int{}
	for i, o := range s.Objects {
		if !o.Unnamed() {
			places[o.key()] = append(places[o.key()], i)
		}
	}
	inStatus := map[string]int32{}
	for _, record := range recorded {
		inStatus[record.Object] = record.Wave
	}
	s.recorded, s.reached = map[string]int32{}, maps.Clone(enforced)
	// A manifest that cannot be read now has not given its object back.
	if s.Partial() {
		maps.Copy(s.recorded, inStatus)
	}
	for key, indexes := range places {
		if len(indexes) == 1 && len(recorded)+len(enforced) == 0 {
			continue
		}
		slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(s.Objects[a].Wave, s.Objects[b].Wave) })
		var line succession
		for _, i := range indexes {
			if s.Objects[i].Writes() {
				line = append(line, s.Objects[i])
			}
		}
		if len(line) == 0 {
			continue
		}
		inForce := s.waveInForce(key.String(), line, line.inForce(snapshot), inStatus)
		for _, i := range indexes {
			s.Objects[i] = line.resolve(s.Objects[i], inForce)
		}
	}
}

// waveInForce returns the latest wave that is known to have taken an object over, and keeps the status's record of that if it is needed.
func (s *Sources) waveInForce(object string, line succession, wave int32, inStatus map[string]int32) int32 {
	byPolicy, enforced := s.reached[object]
	if enforced {
		wave = max(wave, byPolicy)
	}
	recorded, found := inStatus[object]
	if !found || (!s.Partial() && !line.has(recorded)) {
		return wave
	}
	// Where olmwave writes nothing itself, the ConfigurationPolicies are the one record, so that deleting them starts over.
	redundant := enforced && byPolicy >= recorded && !slices.ContainsFunc(line, (*Object).concernsOlmwave)
	if !redundant {
		s.recorded[object] = recorded
	}
	s.reached[object] = max(wave, recorded)
	return s.reached[object]
}

// concernsOlmwave reports whether olmwave applies or checks the object, or manages its operator.
func (o *Object) concernsOlmwave() bool { return !o.Handed || o.IsSubscription() }

// subscriptionsInForce returns for each Subscription the manifest whose wave its operator upgrades in.
// One that is not installed goes by its first, since the waves in between may need it.
func (s *Sources) subscriptionsInForce(objects []*Object, snapshot *olm.Snapshot) (chosen []*Object) {
	index := map[objectKey]int{}
	objects = slices.DeleteFunc(objects, func(o *Object) bool {
		if !o.IsSubscription() || o.Namespace == "" || o.Unnamed() {
			return true
		}
		// What a later wave deletes stays a member until it has gone.
		return o.void && snapshot.Namespace(o.Namespace).Subscription(o.Spec("name")) == nil
	})
	slices.SortStableFunc(objects, func(a, b *Object) int { return cmp.Compare(a.Wave, b.Wave) })
	for _, o := range objects {
		i, found := index[o.key()]
		if !found {
			index[o.key()], chosen = len(chosen), append(chosen, o)
			continue
		}
		// What a later wave's catalog offers is for the next wave that names the Subscription, often after the platform's upgrade.
		catalogWave, replaced := s.reached[chosen[i].catalog().String()]
		nextAfterCatalog := replaced && chosen[i].Wave < catalogWave && catalogWave <= o.Wave
		tookOver := chosen[i].SupersededBy != nil && !o.Supersedes
		if (tookOver || nextAfterCatalog) && snapshot.Namespace(o.Namespace).CSVs.Newest(o.Spec("name")) != nil {
			chosen[i] = o
		}
	}
	return chosen
}

// Later returns the manifests of a Subscription in the waves after one of them, by wave.
func (s *Sources) Later(subscription *Object) (later []*Object) {
	for _, o := range s.Objects {
		if o.Wave > subscription.Wave && o.key() == subscription.key() && o.IsSubscription() {
			later = append(later, o)
		}
	}
	slices.SortStableFunc(later, func(a, b *Object) int { return cmp.Compare(a.Wave, b.Wave) })
	return later
}

// succession is the manifests that write one object, by wave.
type succession []*Object

func (line succession) has(wave int32) bool {
	return slices.ContainsFunc(line, func(o *Object) bool { return o.Wave == wave })
}

// where returns those of the manifests that are wanted.
func (line succession) where(wanted func(*Object) bool) succession {
	return slices.DeleteFunc(slices.Clone(line), func(o *Object) bool { return !wanted(o) })
}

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
	if len(line) == 1 && o.Wave == inForce {
		return o
	}
	later := line.where(func(other *Object) bool { return o.Wave < other.Wave && other.Wave <= inForce })
	startedAfresh := slices.ContainsFunc(later, (*Object).startsAfresh)
	resolved := *o
	resolved.follows = line[0].Wave < o.Wave
	if o.Wave < inForce {
		resolved.SupersededBy = &inForce
	}
	switch {
	case !o.Writes() && !startedAfresh && (o.bounds == nil || o.Wave >= inForce):
		return o // a check stands, unless its object is gone or is to have another version
	case o.Wave < inForce && !line.has(inForce):
		resolved.void = true // nothing says which fields the wave in force has taken
	case !o.Writes(), startedAfresh, o.Absent && len(later) > 0:
		resolved.void = true
	}
	if resolved.void {
		return &resolved
	}
	if o.Wave > inForce {
		before := line.where(func(other *Object) bool { return other.Wave <= inForce && other.concernsOlmwave() })
		resolved.Supersedes, resolved.displaces = true, o.Handed && len(before) > 0
		resolved.retargets = len(before) > 0 && o.hasOtherTarget(before[len(before)-1])
	}
	for _, other := range later {
		resolved.taken, resolved.shared = withFields(resolved.taken, compared(other.Content.body)), resolved.shared || other.Handed
	}
	if o.Content != nil && !o.Handed {
		resolved.Content = line.contentFor(o, inForce)
	}
	return &resolved
}

// hasOtherTarget reports whether a manifest asks for another version of its operator than an earlier one does.
func (o *Object) hasOtherTarget(earlier *Object) bool {
	if o.IsExtension() && earlier.IsExtension() {
		return o.Extension().Version != earlier.Extension().Version
	}
	return o.IsSubscription() && !reflect.DeepEqual(o.bounds, earlier.bounds)
}

// startsAfresh reports whether a manifest leaves nothing of the earlier ones.
func (o *Object) startsAfresh() bool {
	return o.Absent || (o.Handed && o.template.ComplianceType == policy.MustOnlyHave)
}

// contentFor lays each of olmwave's own manifests over those before it. All of it has to be written, since an apply removes what it leaves out.
func (line succession) contentFor(o *Object, inForce int32) *Content {
	var body map[string]any
	parts := 0
	for _, other := range line {
		tookOver := other.Wave == inForce && other.Wave > o.Wave
		switch {
		case other.Wave > max(o.Wave, inForce):
		case other != o && other.conditional() && !tookOver:
			// What a policy's dependencies may hold back is no part of another's write.
		case other.startsAfresh():
			body, parts = nil, 0
		case !other.Handed:
			body, parts = withFields(body, other.Content.body), parts+1
		case other.Wave < o.Wave:
			body = withoutFields(body, compared(other.Content.body))
		}
	}
	if parts <= 1 {
		return o.Content
	}
	content, _ := newContent(o.GroupVersionKind, body) // each part has passed already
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
