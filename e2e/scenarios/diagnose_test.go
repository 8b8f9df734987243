package scenarios

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/cluster"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/e2e/harness/toolchain"
	"github.com/olmwave/olmwave/olm/dump"
	"github.com/olmwave/olmwave/orchestrator/checks/diagnosis"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var capture = flag.Bool("capture", false, "write the stuck clusters, and what was found in them, to orchestrator/checks/diagnosis/testdata")

// impatientOLM fails a plan in seconds. Its cluster is not reused, as broken webhooks and CRDs are left in it.
var impatientOLM = cluster.Options{CatalogOperatorFlags: []string{"--install-plan-retry-timeout=5s"}}

const silentAboutPlans = "OLM 0.28 does not say on the Subscription that it could not create a plan"

func TestDiagnoseNamesWhyThereIsNoPlan(t *testing.T) {
	testDiagnose(t, scenario.New(t), "resolution", resolutionCases)
}

func TestDiagnoseNamesWhyAPlanDoesNotComplete(t *testing.T) {
	cases := planCases
	if scenario.OldOLM() {
		t.Logf("Leaving out %s: %s", diagnosis.PlanTooLarge, silentAboutPlans)
		cases = slices.DeleteFunc(slices.Clone(cases), func(c stuckCase) bool { return c.reason == diagnosis.PlanTooLarge })
	}
	testDiagnose(t, scenario.NewWith(t, impatientOLM), "plans", cases)
}

func TestDiagnoseNamesWhyAnOperatorDoesNotComeUp(t *testing.T) {
	testDiagnose(t, scenario.NewWith(t, impatientOLM), "operators", operatorCases)
}

// testDiagnose gets one cluster stuck in many ways at once, and expects one finding for each and no other.
func testDiagnose(t *testing.T, s *scenario.Scenario, group string, cases []stuckCase) {
	sideBySide(t, s, cases, func(_ *testing.T, s stuck, c stuckCase) { c.produce(s) })

	var live []status.Finding
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		live = diagnose(t, s)
		rest := live
		for _, c := range cases {
			rest = c.expect(t, rest)
		}
		assert.Empty(t, rest, "findings without a fault")
	}, s.Timeout, 2*time.Second)
	for _, f := range live {
		t.Logf("%s %s: %s\n\t%s", f.Reason, f.Subject(), f.Chain, f.Text)
	}

	if *capture {
		captureCluster(t, s, filepath.Join(toolchain.Root(), "orchestrator", "checks", "diagnosis", "testdata", group), live)
	}
	checkCollection(t, s, live)

	atOnce(t, s, cases, func(t *testing.T, s stuck, c stuckCase) {
		if i := slices.IndexFunc(live, func(f status.Finding) bool { return f.Namespace == c.name }); i >= 0 {
			c.cure(t, s, live[i])
		}
	})
}

// cure does what a finding says, and expects the upgrade to finish.
func (c stuckCase) cure(t *testing.T, s stuck, f status.Finding) {
	require.Equal(t, c.referred, len(f.Commands) == 0, f.Text)
	require.Equal(t, c.referred || c.first != nil, f.Needs != "", f.Text)
	known := s.Plans(s.name)
	if c.first != nil {
		c.first(s)
	}
	if !c.referred {
		s.Follow(f)
	}
	if c.then != nil {
		c.then(s)
	}
	switch {
	case c.runsIn != "":
		s.WaitInstalled(c.runsIn, c.name, c.ends)
	case c.ends != "":
		s.finish(c.ends, known)
	default:
		return
	}
	s.Eventually("the finding to go", func() bool {
		return !slices.ContainsFunc(diagnose(t, s.Scenario, "-n", s.name), func(left status.Finding) bool { return left.Key() == f.Key() })
	})
}

// checkCollection expects a collected dump to give the findings that need no catalog, and to keep no value.
func checkCollection(t *testing.T, s *scenario.Scenario, live []status.Finding) {
	path := filepath.Join(t.TempDir(), "dump.yaml")
	diagnose(t, s, "--collect", path)
	assert.True(t, dump.Replaceable(path), "a collection may be made again")
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.False(t, strings.Contains(string(text), password), "a value was collected")
	keys := func(findings []status.Finding) (keys []string) {
		for _, f := range findings {
			if f.Reason != diagnosis.NoUpgradePath && f.Namespace != abandonedChannel.name {
				keys = append(keys, f.Key())
			}
		}
		return keys
	}
	assert.Equal(t, keys(live), keys(diagnose(t, s, "-f", path)))
}

// sideBySide publishes the cases' bundles, and plays each case in its own namespace. They mostly wait for OLM, so all run at once.
func sideBySide(t *testing.T, s *scenario.Scenario, cases []stuckCase, play func(*testing.T, stuck, stuckCase)) {
	var all []catalog.Bundles
	for _, c := range cases {
		s.Namespace(c.name)
		all = append(all, c.bundles...)
	}
	s.Publish(all...)
	atOnce(t, s, cases, play)
}

func atOnce(t *testing.T, s *scenario.Scenario, cases []stuckCase, play func(*testing.T, stuck, stuckCase)) {
	var playing sync.WaitGroup
	for _, c := range cases {
		playing.Go(func() {
			t.Run(c.name, func(t *testing.T) {
				own := *s
				own.T = t
				play(t, stuck{&own, c.name}, c)
			})
		})
	}
	playing.Wait()
}

// diagnose runs the command on the live cluster, and takes every state for a lasting one.
func diagnose(t require.TestingT, s *scenario.Scenario, args ...string) []status.Finding {
	out := s.CLI(append([]string{"diagnose", "--stall-after=0s", "-o", "json"}, args...)...)
	var survey diagnosis.Survey
	require.NoError(t, json.Unmarshal([]byte(out.Stdout), &survey), out.Stderr)
	require.Equal(t, min(len(survey.Findings), 1), out.ExitCode)
	return survey.Findings
}

// expect checks the findings in the case's namespace, and returns the others.
func (c stuckCase) expect(t assert.TestingT, findings []status.Finding) (others []status.Finding) {
	var own []status.Finding
	for _, f := range findings {
		if f.Namespace == c.name && c.reason != "" {
			own = append(own, f)
		} else {
			others = append(others, f)
		}
	}
	if c.reason != "" && assert.Len(t, own, 1, c.name) {
		culprit := c.object
		if culprit == "" {
			culprit = c.name + "/" + c.name
		}
		f := own[0]
		assert.Equal(t, fmt.Sprint(c.reason, " ", culprit, c.blocks), fmt.Sprint(f.Reason, " ", f.Subject(), f.Blocks), f.Chain)
		assert.Contains(t, f.Chain, c.says)
		assert.NotEmpty(t, f.Text, c.name)
	}
	return others
}

// captured lists the kinds that go into a capture, each with the bulky fields that are left out of it.
var captured = []struct {
	apiVersion, kind string
	without          []string
}{
	{"operators.coreos.com/v1alpha1", "CatalogSource", nil},
	{"operators.coreos.com/v1", "OperatorGroup", nil},
	{"operators.coreos.com/v1alpha1", "Subscription", []string{"status.catalogHealth", "status.installplan", "metadata.labels"}},
	{"operators.coreos.com/v1alpha1", "InstallPlan", []string{"metadata.labels"}},
	{"operators.coreos.com/v1alpha1", "ClusterServiceVersion", []string{"spec.cleanup", "spec.provider", "status.cleanup"}},
	{"operators.coreos.com/v2", "OperatorCondition", []string{"metadata.labels"}},
	{"apps/v1", "Deployment", []string{"spec.template", "spec.strategy", "metadata.annotations"}},
	{"batch/v1", "Job", []string{"spec.template.spec.containers", "spec.template.spec.tolerations", "spec.template.spec.volumes", "spec.template.metadata", "spec.selector"}},
	{"v1", "Pod", []string{"spec", "metadata.annotations"}},
	{"v1", "Service", []string{"status"}},
	{"v1", "Event", nil},
	{"networking.k8s.io/v1", "NetworkPolicy", nil},
	{"discovery.k8s.io/v1", "EndpointSlice", nil},
	{"admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", nil},
}

// captureCluster writes a file for each namespace, and beside their folder what was found live.
func captureCluster(t *testing.T, s *scenario.Scenario, dir string, live []status.Finding) {
	files := map[string][]byte{}
	for _, k := range captured {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(schema.FromAPIVersionAndKind(k.apiVersion, k.kind+"List"))
		s.Must(s.Client.List(t.Context(), list))
		for _, item := range list.Items {
			phase, _, _ := unstructured.NestedString(item.Object, "status", "phase")
			_, finished, _ := unstructured.NestedString(item.Object, "status", "completionTime")
			without := slices.Concat(k.without, []string{"metadata.managedFields", "metadata.ownerReferences"})
			switch {
			case finished, k.kind == "Event" && item.Object["reason"] != "Unhealthy", item.GetNamespace() == "default", k.kind == "Pod" && phase == "Succeeded":
				continue
			case phase == "Complete", phase == "Succeeded":
				without = append(without, "status.plan", "status.bundleLookups", "status.conditions", "status.requirementStatus", "spec.installModes")
			}
			for _, field := range without {
				unstructured.RemoveNestedField(item.Object, strings.Split(field, ".")...)
			}
			text, err := yaml.Marshal(item.Object)
			s.Must(err)
			name := item.GetNamespace()
			if name == "" {
				name = item.GetName() // a webhook configuration is named after its case
			}
			files[name] = slices.Concat(files[name], []byte("---\n"), text)
		}
	}
	s.Must(os.RemoveAll(dir))
	s.Must(os.MkdirAll(dir, 0o755))
	for name, text := range files {
		s.Must(os.WriteFile(filepath.Join(dir, name+".yaml"), text, 0o644))
	}
	text, err := json.MarshalIndent(live, "", "  ")
	s.Must(err)
	s.Must(os.WriteFile(dir+".json", append(text, '\n'), 0o644))
}
