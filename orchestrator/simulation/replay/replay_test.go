package replay

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/simulation/apiserver"
	"github.com/olmwave/olmwave/orchestrator/simulation/history"
	"github.com/olmwave/olmwave/orchestrator/simulation/olmmodel"
)

// schedules is how many orders of the model's steps are tried. Real OLM's controllers race too, and a recording shows one outcome.
const schedules = 200

type model struct {
	t      *testing.T
	server *apiserver.Server
	olm    *olmmodel.OLM
	dice   *rand.Rand
	ready  map[string]func()
}

func newModel(t *testing.T, seed uint64) *model {
	server := &apiserver.Server{}
	server.Create(&history.Catalog{})
	return &model{t, server, olmmodel.New(server), rand.New(rand.NewPCG(seed, 0)), map[string]func(){}}
}

func (m *model) Publish(entries []*history.Entry) {
	m.server.Replace(&history.Catalog{Entries: slices.Concat(m.server.State.Catalog().Entries, entries)})
	m.olm.Resync()
}

func (m *model) Create(object metav1.Object) { m.server.Create(object) }

func (m *model) Delete(object metav1.Object) { m.server.Delete(history.KeyOf(object)) }

func (m *model) Patch(object metav1.Object, patch string) {
	require.NoError(m.t, m.server.Write(olm.Write{
		Verb: olm.Patch, Resource: schema.GroupVersionResource{Resource: history.KeyOf(object).Resource},
		Namespace: Namespace, Name: object.GetName(), PatchType: types.MergePatchType, Body: patch,
	}))
}

func (m *model) SetReady(csv string, ready bool) {
	if ready {
		m.ready[csv]()
	} else {
		m.ready[csv] = m.olm.SetUnready(Namespace, csv)
	}
}

func (m *model) Settle() history.State {
	for m.olm.Tasks() > 0 {
		m.olm.Step(m.dice.IntN(m.olm.Tasks()))
	}
	return m.server.State
}

func TestTheModelDoesWhatOLMWasRecordedDoing(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			data, err := os.ReadFile(file)
			require.NoError(t, err)
			recorded, closest, matches := string(data), "", 0
			for seed := range uint64(schedules) {
				played, _ := Play(newModel(t, seed), recorded) // another outcome of a race may lack a plan that the script names
				if played == recorded {
					matches++
				}
				if agreement(played, recorded) >= agreement(closest, recorded) {
					closest = played
				}
			}
			require.Equal(t, recorded, closest)
			t.Logf("%d of %d schedules match", matches, schedules)
		})
	}
}

// agreement counts the lines that two scripts begin with alike.
func agreement(a, b string) (lines int) {
	first, second := strings.Split(a, "\n"), strings.Split(b, "\n")
	for lines < min(len(first), len(second)) && first[lines] == second[lines] {
		lines++
	}
	return lines
}
