package orchestrator_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// platformGate is a wave 20 that waits for an upgrade that is not the rollout's to make.
var platformGate = having(20, must("musthave", plain("Thing", "a/platform", "status: {upgraded: true}")))

func upgraded(done bool) string {
	return plain("Thing", "a/platform", fmt.Sprintf("status: {upgraded: %t}", done))
}

func thingInFile(wave int, spec string) string {
	return manifestIn(wave, "v1", "Thing", "namespace: a, name: x", "spec: "+spec)
}

func thingInPolicy(wave int, spec string) string { return having(wave, must("musthave", thing(spec))) }

// expect settles the site, and checks how often the Thing a/x was written and what it came to.
func (s *site) expect(why string, writes int, spec string) {
	s.t.Helper()
	assert.Len(s.t, s.settle(), writes, why)
	assert.JSONEq(s.t, spec, s.field("a/x", "spec"), why)
}

const paused, resumed = `{"paused":true,"size":3}`, `{"paused":false,"size":3}`

func TestALaterWaveTakesAnObjectOver(t *testing.T) {
	for name, writers := range map[string][2]func(int, string) string{
		"files": {thingInFile, thingInFile}, "policies": {thingInPolicy, thingInPolicy},
		"a file, then a policy": {thingInFile, thingInPolicy}, "a policy, then a file": {thingInPolicy, thingInFile},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, []string{thing("{paused: false}"), upgraded(false)}, writers[0](1, "{paused: true, size: 3}"), platformGate, writers[1](50, "{paused: false}"))
			s.expect("looking like the end is not being there", 1, paused)
			s.put(upgraded(true))
			s.settle()
			assert.JSONEq(t, "false", s.field("a/x", "spec", "paused"), "the later wave's fields win")
			assert.Empty(t, s.failing())
			s.put(thing(resumed), upgraded(false))
			s.expect("a regression in between gives nothing back", 0, resumed)
			s.files[2] += "a: b: c"
			s.expect("a file that cannot be read gives nothing back", 0, resumed)
		})
	}
}

func TestFilesKeepAnObjectThatWasTakenOver(t *testing.T) {
	s := newSite(t, []string{upgraded(true)}, thingInFile(1, "{paused: true, size: 3}"), platformGate, thingInFile(50, "{paused: false}"))
	s.expect("each wave writes", 2, resumed)
	s.put(thing("{paused: false, size: 9}"))
	s.expect("the other fields are still the first wave's", 1, resumed)
	delete(s.objects, "a/x")
	s.expect("it comes back as it was last", 1, resumed)
	s.files[2] = ""
	s.expect("taking the later manifest out gives it back", 1, paused)
	assert.Empty(t, s.in.Rollout.Status.Superseded)
}

func TestAPolicyDeletesWhatAFileMade(t *testing.T) {
	s := newSite(t, []string{upgraded(true)}, thingInFile(1, "{}"), platformGate, having(50, must("mustnothave", thing("{}"))))
	assert.Equal(t, []string{"a/x", "delete a/x"}, s.settle())
	assert.Empty(t, s.failing())
	s.restore()
	assert.Empty(t, s.settle())
}

// The last release ran policies itself, and recorded takeovers only in the rollout's status.
func TestATakeoverThatOnlyTheStatusHasIsNotUndone(t *testing.T) {
	s := newSite(t, []string{thing(resumed), upgraded(true)}, thingInPolicy(1, "{paused: true, size: 3}"), platformGate, thingInPolicy(50, "{paused: false}"))
	s.in.Rollout.Status.Superseded = []v1alpha1.SupersededObject{{Object: "Thing a/x", Wave: 50}}
	s.expect("the pause is over", 0, resumed)
	assert.Empty(t, s.failing())
}

func TestASubscriptionIsNotSentBackToAnEarlierChannel(t *testing.T) {
	later := strings.Replace(subscriptionIn(30, "sub"), "channel: v1", "channel: v2", 1)
	s := newSite(t, []string{plain("Namespace", "db", ""), later}, subscriptionIn(2, "sub"), later)
	assert.Empty(t, s.settle())
	assert.JSONEq(t, `"v2"`, s.field("db/sub", "spec", "channel"))
}

func TestAnOperatorUpgradesInTheWaveThatNamesItAfterItsNewCatalog(t *testing.T) {
	catalogIn := func(wave int) string {
		return manifestIn(wave, "operators.coreos.com/v1alpha1", "CatalogSource", "namespace: olm, name: main", fmt.Sprintf("spec: {image: 'index:%d'}", wave))
	}
	source := sourceOf(catalogIn(1), subscriptionIn(2, "sub"), catalogIn(10), subscriptionIn(30, "sub"), subscriptionIn(60, "sub"))
	newCatalog := v1alpha1.SupersededObject{Object: "CatalogSource.operators.coreos.com olm/main", Wave: 10}
	for want, c := range map[string]struct {
		live       []string
		superseded []v1alpha1.SupersededObject
	}{
		"2, before the new catalog": {live: []string{installedCSV}},
		"2, to be installed":        {superseded: []v1alpha1.SupersededObject{newCatalog}},
		"30, after it":              {[]string{installedCSV}, []v1alpha1.SupersededObject{newCatalog}},
		"60, once that took over":   {[]string{installedCSV}, []v1alpha1.SupersededObject{newCatalog, {Object: "Subscription.operators.coreos.com db/sub", Wave: 60}}},
	} {
		in := siteRollout(t, "")
		in.Rollout.Status.Superseded = c.superseded
		for _, w := range orchestrator.Decide(in, olmtest.New(t, append(c.live, source)...).Reader(), noon).Report.Waves {
			assert.Equal(t, strings.HasPrefix(want, fmt.Sprint(w.Wave, ",")), len(w.Members) == 1, "%s: wave %d", want, w.Wave)
		}
	}
}
