package receipts

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
)

// cluster holds ConfigMaps and a snapshot's objects.
type cluster struct {
	olm.Source
	t          *testing.T
	now        time.Time
	configMaps map[string]*corev1.ConfigMap
	objects    []olm.Object
	writes     int
}

func newCluster(t *testing.T) *cluster {
	return &cluster{t: t, now: time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), configMaps: map[string]*corev1.ConfigMap{}}
}

func (c *cluster) Answer(request olm.Request) olm.Answer {
	answer := olm.Answer{State: olm.Known}
	for _, configMap := range c.configMaps {
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(configMap)
		require.NoError(c.t, err)
		answer.Items = append(answer.Items, request.View.Item(&unstructured.Unstructured{Object: fields}))
	}
	return answer
}

func (c *cluster) reader() *olm.Reader { return olm.NewReader(olm.NewSnapshot(c.objects), c) }

func (c *cluster) write(writes ...olm.Write) {
	for _, w := range writes {
		if c.writes++; w.Verb == olm.Delete {
			delete(c.configMaps, w.Name)
			continue
		}
		if c.configMaps[w.Name] == nil {
			c.configMaps[w.Name] = &corev1.ConfigMap{}
		}
		created := c.configMaps[w.Name].CreationTimestamp
		require.NoError(c.t, json.Unmarshal([]byte(w.Body), c.configMaps[w.Name]))
		if c.configMaps[w.Name].CreationTimestamp = created; created.IsZero() {
			c.configMaps[w.Name].CreationTimestamp = metav1.NewTime(c.now)
		}
	}
}

// keep lets a Keeper work until it has nothing left to do.
func (c *cluster) keep(k *Keeper, patient bool) {
	for {
		writes, wake := k.Observe(c.reader(), "olmwave", patient, c.now)
		if c.write(writes...); wake.IsZero() {
			return
		}
		c.now = wake
	}
}

func (c *cluster) approve(namespace, version, message string) {
	r := Receipt{At: c.now, Action: "PlanApproved", Message: message, Outcome: Installing, Changes: []Change{{Package: "db", To: version, CSV: "db.v" + version}}}
	c.objects = append(c.objects, &olm.Plan{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, UID: types.UID(namespace + version)}, Receipt: r.Text()})
}

func (c *cluster) history() History {
	all, partial := Read(c.reader(), "olmwave")
	require.NoError(c.t, partial)
	return all
}

func TestAnApprovalIsFollowedToItsEndAndOutlastsItsPlan(t *testing.T) {
	c := newCluster(t)
	c.approve("a", "1.1.0", "")
	require.Equal(t, Installing, c.history()[0].Outcome, "no daemon is needed")
	c.keep(&Keeper{}, true)

	csv := olm.ExpectedCSV("a", &olm.Release{CSV: "db.v1.1.0", Package: "db"})
	csv.PhaseSince = c.history()[0].At.Add(time.Minute)
	c.objects = append(c.objects, csv)
	c.keep(&Keeper{}, false)
	c.objects = nil
	c.keep(&Keeper{}, false)
	require.Len(t, c.history(), 1)
	assert.Equal(t, "Succeeded in 1m0s", c.history()[0].result())
	assert.Equal(t, 2, c.writes)
}

func TestReceiptsShareAWrite(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	for i := range 10 {
		c.approve(fmt.Sprint("ns", i), "1.1.0", "")
		writes, _ := k.Observe(c.reader(), "olmwave", true, c.now)
		c.write(writes...)
		c.now = c.now.Add(time.Second)
	}
	c.keep(k, true)
	assert.Equal(t, 1, c.writes)
	assert.Len(t, c.configMaps["olmwave-history-1"].Data, 10)
}

func TestAnIntentSaysWhatIsKnownOfItsAction(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	for _, id := range []string{"answered", "crashed"} {
		c.write(Intent(Receipt{ID: id, At: c.now, Action: "ReplacePlan"}, "olmwave"))
	}
	c.keep(k, false)
	k.Answered("answered", nil)
	c.keep(k, false)
	assert.Equal(t, []Outcome{Succeeded, Unconfirmed}, []Outcome{c.history()[0].Outcome, c.history()[1].Outcome})
	assert.Len(t, c.configMaps, 1)
}

func TestTheOldestGoAndDoNotComeBack(t *testing.T) {
	c, k := newCluster(t), &Keeper{}
	const perPage = 8
	for page := range maxPages + 2 {
		for i := range perPage {
			c.approve(fmt.Sprint("ns", page, "-", i), "1.1.0", strings.Repeat("x", pageSize/perPage))
		}
		c.now = c.now.Add(time.Minute)
		c.keep(k, false)
	}
	writes := c.writes
	c.keep(&Keeper{}, false)
	assert.Equal(t, writes, c.writes)
	assert.Len(t, c.configMaps, maxPages)
	require.Len(t, c.history(), maxPages*perPage)
	assert.Equal(t, "ns2-0", c.history()[0].Namespace)
}

func TestAnAnnotationCannotSpeakForAnotherNamespace(t *testing.T) {
	c := newCluster(t)
	for name, text := range map[string]string{"forged": Receipt{At: c.now, Action: "x", Namespace: "other"}.Text(), "junk": "{", "empty": "{}"} {
		c.objects = append(c.objects, &olm.Subscription{ObjectMeta: metav1.ObjectMeta{Namespace: "own", Name: name, Annotations: map[string]string{olm.ReceiptAnnotation: text}}})
	}
	require.Len(t, c.history(), 1)
	assert.Equal(t, "own", c.history()[0].Namespace)
}
