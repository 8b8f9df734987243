package diagnosis

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// captures are clusters on which real OLM was stuck in a different way in each namespace. To write them afresh:
//
//	cd e2e && go test -run TestDiagnoseNames ./scenarios -capture
var captures = []string{"resolution", "plans", "operators"}

// muchLater is long after any capture.
var muchLater = time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC)

const stallAfter = 15 * time.Minute

type captured struct {
	snapshot *olm.Snapshot
	source   olm.Source
	// live is what was found on the cluster itself.
	live []status.Finding
}

func readCapture(t testing.TB, name string) captured {
	t.Helper()
	var c captured
	var err error
	c.snapshot, c.source, err = dump.Read([]string{filepath.Join("testdata", name), "testdata/packagemanifests.yaml"}, nil)
	require.NoError(t, err)
	text, err := os.ReadFile(filepath.Join("testdata", name+".json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &c.live))
	return c
}

// without returns a reader of the capture less some kinds.
func (c captured) without(unknown ...*olm.Kind) *olm.Reader {
	var objects []olm.Object
	for _, ns := range c.snapshot.Namespaces() {
		for kind, ofKind := range map[*olm.Kind][]olm.Object{
			olm.Subscriptions: asObjects(ns.Subscriptions), olm.InstallPlans: asObjects(ns.Plans), olm.CSVs: asObjects(slices.Concat(ns.CSVs, ns.Holds)),
			olm.CatalogSources: asObjects(ns.Catalogs), olm.OperatorGroups: asObjects(ns.Groups),
			olm.OperatorConditions: asObjects(ns.Conditions), olm.Deployments: asObjects(ns.Deployments),
		} {
			if !slices.Contains(unknown, kind) {
				objects = append(objects, ofKind...)
			}
		}
	}
	return olm.NewReader(olm.NewSnapshot(objects, unknown...), c.source)
}

func asObjects[T olm.Object](typed []T) (objects []olm.Object) {
	for _, object := range typed {
		objects = append(objects, object)
	}
	return objects
}

func verdicts(findings []status.Finding) (lines []string) {
	for _, f := range findings {
		lines = append(lines, fmt.Sprint(f.Severity, " ", f.Reason, " ", f.Subject(), " ", f.Blocks))
	}
	return lines
}

func TestDumpsGiveTheLiveFindings(t *testing.T) {
	// Live, the catalog, a CRD or the lack of endpoints adds to these findings.
	readsCatalog := []string{"channel", "client", "edgeless", "interrupted", "invalid", "large", "looping", "quiet", "source", "stored", "unpack"}
	for _, name := range captures {
		t.Run(name, func(t *testing.T) {
			c := readCapture(t, name)
			offline := Cluster(c.without(), "", muchLater, stallAfter).Findings
			require.Equal(t, verdicts(c.live), verdicts(offline))
			for i, f := range offline {
				assert.Equal(t, c.live[i].Serving, f.Serving, f.Namespace)
				if !slices.Contains(readsCatalog, f.Namespace) {
					assert.Equal(t, c.live[i].Chain, f.Chain)
					assert.Equal(t, c.live[i].Remedy, f.Remedy)
				}
			}
		})
	}
}

func TestAbsentKindsAreUnknownAndNotMissing(t *testing.T) {
	// What is left when a cause is out of sight.
	symptoms := []status.Reason{Unknown, ReplacementStuck, RequirementsNotMet, AwaitingApproval, OperatorNotReady, NoUpgradePath}
	for _, name := range captures {
		c := readCapture(t, name)
		for subset := range 1 << len(olm.Kinds) {
			var unknown []*olm.Kind
			for i, kind := range olm.Kinds {
				if subset&(1<<i) != 0 {
					unknown = append(unknown, kind)
				}
			}
			survey := Cluster(c.without(unknown...), "", muchLater, stallAfter)
			seen := map[string]bool{}
			for _, f := range survey.Findings {
				context := fmt.Sprintf("without %v: %s %s: %s", survey.Unknown, f.Reason, f.Subject(), f.Chain)
				i := slices.IndexFunc(c.live, func(live status.Finding) bool { return live.Namespace == f.Namespace })
				require.GreaterOrEqual(t, i, 0, "a healthy namespace is blamed %s", context)
				assert.False(t, seen[f.Namespace], "one fault has two findings %s", context)
				seen[f.Namespace] = true
				assert.Contains(t, append(symptoms, c.live[i].Reason), f.Reason, context)
				assert.Contains(t, []string{c.live[i].Package, ""}, f.Package, context)
			}
		}
	}
}

func TestSubscriptionsAloneTellMuch(t *testing.T) {
	want := map[string]status.Reason{
		"unclaimed": UnclaimedCSV, "catalog": CatalogUnreachable, "channel": ChannelNotFound, "dependency": DependencyUnsatisfiable,
		"unpack": BundleUnpackFailed, "generated": GeneratedSubscriptionDeadlock, "automatic": AwaitingApproval, "twice": DuplicateSubscription,
		"stored": preflight.StoredVersionDropped, "interrupted": PlanFailed, "client": ReplacementStuck, "groupless": Unknown,
	}
	got := map[string]status.Reason{}
	for _, name := range captures {
		for _, f := range Cluster(readCapture(t, name).without(olm.Kinds[1:]...), "", muchLater, stallAfter).Findings {
			got[f.Namespace] = f.Reason
		}
	}
	assert.Subset(t, got, want)
}

func TestOnlyDefiniteFaultsShowAtOnce(t *testing.T) {
	passing := []string{"automatic", "client", "duplicate", "edgeless", "empty", "held", "lingering", "outdated", "predecessor", "probe", "quiet", "requirements", "unschedulable"}
	for _, name := range captures {
		c := readCapture(t, name)
		for _, f := range Cluster(c.without(), "", muchLater, stallAfter).Findings {
			early := Cluster(c.without(), f.Namespace, f.Since.Add(stallAfter-time.Second), stallAfter)
			assert.Equal(t, slices.Contains(passing, f.Namespace), len(early.Findings) == 0, f.Namespace)
			assert.Len(t, slices.Concat(early.Findings, early.Passing), 1, f.Namespace)
			assert.Len(t, Cluster(c.without(), f.Namespace, f.Since.Add(stallAfter+time.Second), stallAfter).Findings, 1, f.Namespace)
		}
	}
}

func TestWatchingAHealthyOrPassingStateReadsNothing(t *testing.T) {
	for capture, namespace := range map[string]string{"resolution": "healthy", "operators": "client", "plans": "automatic"} {
		r := readCapture(t, capture).without()
		Namespace(r, r.Namespace(namespace), muchLater)
		assert.Empty(t, r.Wants().Objects, namespace)
		assert.Empty(t, r.Wants().Catalogs, namespace)
	}
}

func TestCuresNeedTheirPreconditions(t *testing.T) {
	for name, c := range map[string]struct {
		capture, namespace string
		change             func(*olm.Namespace)
		// want is the write, or nothing.
		want string
	}{
		"a deadlock":              {"resolution", "generated", nil, "patch subscriptions/"},
		"a deadlock without CSV":  {"resolution", "generated", func(ns *olm.Namespace) { ns.CSVs = ns.CSVs[:1] }, ""},
		"an unclaimed CSV":        {"resolution", "unclaimed", nil, "patch subscriptions/status"},
		"an unclaimed, sick CSV":  {"resolution", "unclaimed", func(ns *olm.Namespace) { ns.CSVs[0].Phase = "Failed" }, ""},
		"a Job of unknown origin": {"resolution", "unpack", nil, ""},
		"a changed selector":      {"operators", "selector", nil, "patch replicasets/, delete deployments/"},
		"another's Deployment":    {"operators", "selector", func(ns *olm.Namespace) { ns.Deployments[0].Owner = "another.v1" }, ""},
		"a selector not yet tried": {"operators", "selector", func(ns *olm.Namespace) {
			ns.CSVs[1].History, ns.CSVs[1].Message = nil, ""
		}, ""},
		"a failed plan":               {"plans", "interrupted", inline, "patch installplans/status"},
		"a plan whose bundle is gone": {"plans", "interrupted", nil, ""},
		"a superseded plan": {"plans", "interrupted", func(ns *olm.Namespace) {
			inline(ns)
			ns.Plans = append(ns.Plans, &olm.Plan{Phase: "Complete"})
		}, ""},
		"a plan that risks data":   {"plans", "stored", inline, ""},
		"a plan that lacks an API": {"plans", "api", inline, ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := readCapture(t, c.capture).without()
			ns := r.Namespace(c.namespace)
			if c.change != nil {
				c.change(ns)
			}
			faults := Namespace(r, ns, muchLater)
			require.Len(t, faults, 1)
			var writes []string
			for _, w := range faults[0].RepairAction.Writes {
				writes = append(writes, fmt.Sprintf("%s %s/%s", w.Verb, w.Resource.Resource, w.Subresource))
				// A ReplicaSet's name is the hash of its pods, and it only gains an owner.
				if w.Resource.Resource == "replicasets" {
					assert.Regexp(t, `^\{"metadata":\{"ownerReferences":\[\{[^{}]*"name":"selector.v1.0.0"[^{}]*\}\]\}\}$`, w.Body)
					assert.Equal(t, types.StrategicMergePatchType, w.PatchType)
					continue
				}
				assert.True(t, (w.UID != "" && w.ResourceVersion != "") || (strings.Contains(w.Body, `"uid"`) && strings.Contains(w.Body, `"resourceVersion"`)), "preconditions")
			}
			assert.Equal(t, c.want, strings.Join(writes, ", "))
		})
	}
}

// inline frees plans of the ConfigMaps with their bundles, which are not captured.
func inline(ns *olm.Namespace) {
	for _, plan := range ns.Plans {
		for _, b := range plan.Bundles {
			b.ConfigMap.Name = ""
		}
	}
}

func BenchmarkHealthyNamespace(b *testing.B) {
	r := readCapture(b, "resolution").without()
	for b.Loop() {
		Namespace(r, r.Namespace("healthy"), muchLater)
	}
}
