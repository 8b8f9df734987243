package receipts

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	"github.com/olmwave/olmwave/olm"
)

// cluster holds ConfigMaps and a snapshot's objects.
type cluster struct {
	olm.Source
	t          *testing.T
	now        time.Time
	configMaps map[string]*corev1.ConfigMap
	objects    []olm.Object
	rollouts   []metav1.ObjectMeta
	writes     int
}

// newCluster returns one where a daemon has started.
func newCluster(t *testing.T) *cluster {
	c := emptyCluster(t)
	c.keep(&Keeper{}, false)
	c.writes = 0
	return c
}

func emptyCluster(t *testing.T) *cluster {
	return &cluster{t: t, now: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), configMaps: map[string]*corev1.ConfigMap{}}
}

func (c *cluster) Answer(request olm.Request) olm.Answer {
	answer := olm.Answer{State: olm.Known}
	add := func(object any) {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
		require.NoError(c.t, err)
		answer.Items = append(answer.Items, request.View.Item(&unstructured.Unstructured{Object: fields}))
	}
	if request.Kind != "ConfigMap" {
		for _, rollout := range c.rollouts {
			add(&metav1.PartialObjectMetadata{ObjectMeta: rollout})
		}
		return answer
	}
	for _, configMap := range c.configMaps {
		add(configMap)
	}
	return answer
}

func (c *cluster) reader() *olm.Reader { return olm.NewReader(olm.NewSnapshot(c.objects), c) }

func (c *cluster) write(writes ...olm.Write) {
	for _, w := range writes {
		c.writes++
		if w.Verb == olm.Delete {
			delete(c.configMaps, w.Name)
			continue
		}
		if c.configMaps[w.Name] == nil {
			require.True(c.t, w.Creates(), "%s does not exist", w.Name)
			c.configMaps[w.Name] = &corev1.ConfigMap{}
		}
		created := c.configMaps[w.Name].CreationTimestamp
		require.NoError(c.t, json.Unmarshal([]byte(w.Body), c.configMaps[w.Name]))
		maps.DeleteFunc(c.configMaps[w.Name].Data, func(_, text string) bool { return text == "" }) // a null removes its key
		c.configMaps[w.Name].CreationTimestamp = created
		if created.IsZero() {
			c.configMaps[w.Name].CreationTimestamp = metav1.NewTime(c.now)
		}
	}
}

// keep lets a Keeper work until it has nothing left to do.
func (c *cluster) keep(k *Keeper, patient bool) {
	for {
		writes, wake := k.Observe(c.reader(), "olmwave", Turn{Now: c.now, Patient: patient})
		c.write(writes...)
		if wake.IsZero() {
			return
		}
		c.now = wake
	}
}

// intend stores a receipt's intent a moment later, and returns its ID.
func (c *cluster) intend(r Receipt) string {
	c.now = c.now.Add(time.Millisecond)
	r.At, r.ID = c.now, fmt.Sprint("id", c.now.UnixMilli())
	c.write(Intent([]Receipt{r}, "olmwave"))
	return r.ID
}

// do is a recorded action whose answer a Keeper hears.
func (c *cluster) do(k *Keeper, r Receipt, answer Outcome) {
	k.Answered(map[string]Outcome{c.intend(r): answer}, c.now)
}

func approval(namespace string) Receipt {
	return Receipt{Action: "PlanApproved", Namespace: namespace, Plan: types.UID(namespace), Changes: []Change{{Package: "db", To: "1.1.0", CSV: "db.v1.1.0"}}}
}

// approve is an approval whose answer nobody hears.
func (c *cluster) approve(namespace string) {
	c.objects = append(c.objects, &olm.Plan{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, UID: types.UID(namespace)},
		Approved:   true, Phase: "Installing", Receipt: c.intend(approval(namespace)),
	})
}

func (c *cluster) outcomes() (outcomes []Outcome) {
	for _, r := range c.history() {
		outcomes = append(outcomes, r.Outcome)
	}
	return outcomes
}

func (c *cluster) history() History {
	all, partial := Read(c.reader(), "olmwave")
	require.NoError(c.t, partial)
	return all
}

func TestAnApprovalIsFollowedToItsEndAndOutlastsItsPlan(t *testing.T) {
	c := newCluster(t)
	c.approve("a")
	require.Equal(t, []Outcome{Installing}, c.outcomes(), "no daemon is needed")
	c.keep(&Keeper{}, true)

	csv := olm.ExpectedCSV("a", &olm.Release{CSV: "db.v1.1.0", Package: "db"})
	csv.PhaseSince = c.history()[0].At.Add(time.Minute)
	c.objects = append(c.objects, csv)
	c.keep(&Keeper{}, false)
	c.objects = nil
	c.keep(&Keeper{}, false)
	require.Len(t, c.history(), 1)
	assert.Contains(t, c.history().Page(), "Succeeded in 1m0s")
	assert.Empty(t, c.configMaps[journalName].Data)
}

func TestReceiptsShareTheirWrites(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	for i := range 10 {
		c.approve(fmt.Sprint("ns", i))
		writes, _ := k.Observe(c.reader(), "olmwave", Turn{Now: c.now, Patient: true})
		c.write(writes...)
		c.now = c.now.Add(time.Second)
	}
	c.keep(k, true)
	assert.Equal(t, 10+2, c.writes, "an intent each, one page, and one to clear the journal")
	assert.Len(t, c.configMaps["olmwave-history-1"].Data, 10)
}

func TestAnIntentSaysWhatIsKnownOfItsWrite(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	repair := Receipt{Action: "ReplacePlan"}
	c.do(k, repair, Succeeded)
	c.do(k, repair, Failed)
	c.do(k, repair, Unconfirmed)
	c.do(k, repair, NotMade)
	c.do(k, approval("refused"), NotMade)
	// The daemon was killed before this one went out, and a person has approved the plan since.
	c.intend(approval("a"))
	c.objects = []olm.Object{
		&olm.Plan{ObjectMeta: metav1.ObjectMeta{Namespace: "a", UID: "a"}, Approved: true, Ours: true},
		olm.ExpectedCSV("a", &olm.Release{CSV: "db.v1.1.0", Package: "db"}),
	}
	c.keep(k, false)
	assert.Equal(t, []Outcome{Succeeded, Failed, Unconfirmed, Unconfirmed}, c.outcomes())
	assert.Empty(t, c.configMaps[journalName].Data)
}

func TestAnIntentStaysWhileATryMayRelyOnIt(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	id := c.intend(approval("a"))
	k.Answered(map[string]Outcome{id: NotMade}, c.now)
	for _, turn := range []Turn{{Now: c.now.Add(reuseFor - 1)}, {Now: c.now.Add(time.Hour), UnderWay: []string{id}}} {
		writes, _ := k.Observe(c.reader(), "olmwave", turn)
		require.Empty(t, writes)
	}
	k.Answered(map[string]Outcome{id: Succeeded}, c.now)
	c.keep(k, false)
	assert.Len(t, c.history(), 1)
}

func TestTheOldestGo(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	for page := range maxPages + 1 {
		name := fmt.Sprintf(pageName, page+1)
		c.configMaps[name] = configMap("olmwave", name, map[string]string{
			name: Receipt{At: c.now.Add(time.Duration(page-100) * time.Minute), Action: name}.Text(), "filling": strings.Repeat("x", pageSize),
		})
	}
	c.do(k, Receipt{Action: "ReplacePlan"}, Succeeded)
	c.keep(k, false)
	assert.Len(t, c.configMaps, maxPages+1)
	require.Len(t, c.history(), maxPages)
	assert.Equal(t, "olmwave-history-3", c.history()[0].Action)
}

func TestWhatANamespaceProvokesWithoutEndTakesLittleRoom(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	const rounds = 100
	for i := range rounds {
		text := fmt.Sprint(i) + strings.Repeat("<\x01", 30_000)
		c.do(k, Receipt{Action: "ReplacePlan", Namespace: "a", Message: text}, Succeeded)
		c.do(k, Receipt{Action: ChannelSwitched, Namespace: "a", Changes: []Change{{Package: "db", From: text, To: text}}}, Succeeded)
		c.do(k, approval("a"), Unconfirmed)
		c.do(k, approval("a"), NotMade)
		if i%7 == 0 {
			// The pages are written, and the intents fail to go.
			writes, _ := k.Observe(c.reader(), "olmwave", Turn{Now: c.now, Last: true})
			c.write(writes[:len(writes)-1]...)
			c.keep(k, false)
		}
	}
	c.do(k, approval("a"), Succeeded)
	c.do(k, Receipt{Action: "ReplacePlan", Namespace: "b"}, Succeeded)
	c.keep(k, false)

	counted := map[string]int{}
	for _, r := range c.history() {
		counted[r.Namespace+" "+r.Action] += max(r.Repeats, 1)
	}
	assert.Equal(t, map[string]int{"a ReplacePlan": rounds, "a ChannelSwitched": rounds, "a PlanApproved": rounds + 1, "b ReplacePlan": 1}, counted)
	assert.Len(t, c.history(), 3*(maxSeries+1)+2)
	assert.Less(t, len(encode(fmt.Sprint(c.configMaps["olmwave-history-1"].Data))), pageSize/3)
	assert.Contains(t, c.history().Page(), "80 like this until 2027-")
}

func TestAnyReceiptFitsAndOpensAgain(t *testing.T) {
	texts := rapid.Custom(func(t *rapid.T) string {
		return strings.Repeat(string(rapid.SliceOfN(rapid.Byte(), 0, 5).Draw(t, "part")), rapid.IntRange(0, 2000).Draw(t, "times"))
	})
	rapid.Check(t, func(t *rapid.T) {
		text := texts.Draw(t, "text")
		change := Change{Package: text, From: text, To: text, CSV: text, Digest: text, Expedited: text, Waivers: []string{text}}
		r := Receipt{At: time.Unix(1, 0), Action: "PlanApproved", Message: text, Changes: slices.Repeat([]Change{change}, rapid.IntRange(1, 500).Draw(t, "changes"))}.fitted()
		for i := range r.Changes {
			r.Changes[i].Outcome = Installing
		}
		read, ok := parse("id", r.Text())
		require.True(t, ok, "%d bytes", len(r.Text()))
		require.NotEmpty(t, read.Changes)
	})
}

// These are as the release that kept receipts in annotations wrote them.
const (
	earlierPage = `{"id":"4d1c","at":"2026-12-30T09:14:03.12Z","rollout":"shop","generation":3,"action":"PlanApproved","namespace":"shop",` +
		`"message":"approve plan install-x: app 1.1.0 \u003c2","changes":[{"package":"app","from":"1.0.0","to":"1.1.0","csv":"app.v1.1.0","digest":"sha256:0c7e",` +
		`"locked":true,"waivers":["CRDRemoved: known"],"expedited":"CVE"}],"outcome":"Succeeded","finished":"2026-12-30T09:14:44Z"}`
	earlierIntent = `{"id":"9f2a01bc33d4","at":"2026-12-30T09:15:00Z","rollout":"shop","generation":3,"action":"ReplacePlan","namespace":"shop",` +
		`"message":"replace plan install-y","outcome":"Unconfirmed"}`
	earlierSwitch = `{"at":"2026-12-30T09:16:00Z","rollout":"shop","generation":3,"action":"ChannelSwitched","namespace":"shop",` +
		`"message":"switch app from channel v1 to v2","changes":[{"package":"app","from":"v1","to":"v2"}],"outcome":"Succeeded"}`
	earlierApproval = `{"at":"2026-12-30T09:17:00Z","rollout":"shop","generation":3,"action":"PlanApproved","namespace":"shop",` +
		`"message":"approve plan install-z: app 2.0.0","changes":[{"package":"app","from":"1.1.0","to":"2.0.0","csv":"app.v2.0.0"}],"outcome":"Installing"}`
)

func annotatedSubscription(namespace, text string) *olm.Subscription {
	return &olm.Subscription{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "app", Annotations: map[string]string{olm.ReceiptAnnotation: text}}}
}

func TestWhatAnEarlierReleaseStoredOpensWhole(t *testing.T) {
	c := emptyCluster(t)
	c.configMaps["olmwave-history-1"] = configMap("olmwave", "olmwave-history-1", map[string]string{"4d1c": earlierPage})
	c.configMaps["olmwave-intent-9f2a01bc33d4"] = configMap("olmwave", "olmwave-intent-9f2a01bc33d4", map[string]string{"9f2a01bc33d4": earlierIntent})
	c.objects = []olm.Object{
		annotatedSubscription("shop", earlierSwitch),
		&olm.Plan{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", UID: "4d1c"}, Receipt: earlierPage},
		&olm.Plan{ObjectMeta: metav1.ObjectMeta{Namespace: "shop", UID: "77aa"}, Approved: true, Phase: "Installing", Receipt: earlierApproval},
	}
	requireWhole := func() {
		all := c.history()
		require.Len(t, all, 4)
		for i, text := range []string{earlierPage, earlierIntent, earlierSwitch, earlierApproval} {
			r := all[i]
			require.Equal(t, i >= 2, r.Unverified)
			if r.Unverified {
				r.ID, r.Unverified, r.Changes[0].Outcome = "", false, ""
			}
			require.JSONEq(t, text, r.Text())
		}
	}
	requireWhole()
	c.keep(&Keeper{}, false)
	requireWhole()
	assert.Len(t, c.configMaps, 2)

	c.objects = append(c.objects, olm.ExpectedCSV("shop", &olm.Release{CSV: "app.v2.0.0", Package: "app"}))
	c.keep(&Keeper{}, false)
	c.objects = nil
	assert.Equal(t, []Outcome{Succeeded, Unconfirmed, Succeeded, Succeeded}, c.outcomes())
}

func TestAnAnnotationAddsNoReceipt(t *testing.T) {
	huge := strings.Replace(earlierSwitch, "switch app", strings.Repeat("<", 60_000), 1)
	earlierRollout := []metav1.ObjectMeta{{Name: "shop", CreationTimestamp: metav1.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}}
	for name, test := range map[string]struct {
		cluster  *cluster
		rollouts []metav1.ObjectMeta
		text     string
		want     int
	}{
		"once a daemon has started":          {newCluster(t), earlierRollout, earlierSwitch, 0},
		"where there was no such rollout":    {emptyCluster(t), nil, earlierSwitch, 0},
		"that no daemon could have written":  {emptyCluster(t), earlierRollout, huge, 0},
		"unless an earlier release wrote it": {emptyCluster(t), earlierRollout, earlierSwitch, 1},
	} {
		c := test.cluster
		c.rollouts, c.objects = test.rollouts, []olm.Object{annotatedSubscription("shop", test.text)}
		assert.Len(t, c.history(), test.want, name)
		c.keep(&Keeper{}, false)
		assert.Len(t, c.history(), test.want, name)
	}
}
