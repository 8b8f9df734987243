package orchestrator_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
)

// site is a cluster of plain objects that takes a rollout's writes, and has a controller for its policies.
type site struct {
	t       *testing.T
	in      orchestrator.Input
	files   []string
	objects map[string][]byte
	// states overrides what the cluster says about a kind.
	states map[string]olm.State
	// controllerDown leaves every verdict as it is. rawGives is what the controller makes of any raw template.
	controllerDown bool
	rawGives       []string

	last orchestrator.Decision
	now  time.Time
	// receipts has a line for each deletion that an action recorded.
	receipts []string
}

func newSite(t *testing.T, live []string, files ...string) *site {
	s := &site{t: t, in: siteRollout(t, ""), files: files, objects: map[string][]byte{}, states: map[string]olm.State{}}
	s.in.Rollout.UID = "r"
	s.put(plain("Namespace", "a", ""), plain("Namespace", policy.Namespace, ""))
	// This one makes the kind known, and is not the rollout's.
	s.put("{apiVersion: policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, metadata: {namespace: other, name: other}}")
	s.put(live...)
	return s
}

func (s *site) put(objects ...string) {
	for _, text := range objects {
		s.store(s.parse([]byte(text)))
	}
}

func (s *site) parse(text []byte) *unstructured.Unstructured {
	data, err := yaml.YAMLToJSON(text)
	require.NoError(s.t, err)
	var object unstructured.Unstructured
	require.NoError(s.t, object.UnmarshalJSON(data))
	return &object
}

func (s *site) store(object *unstructured.Unstructured) {
	data, err := object.MarshalJSON()
	require.NoError(s.t, err)
	s.objects[nameOf(object)] = data
}

func nameOf(object *unstructured.Unstructured) string {
	return strings.TrimPrefix(object.GetNamespace()+"/"+object.GetName(), "/")
}

// settle lets an hour pass, and then olmwave and the controller act until nothing is left to do. It returns what either did to the site's objects.
func (s *site) settle() (writes []string) {
	s.t.Helper()
	s.now = cmp.Or(s.now, noon).Add(time.Hour)
	for range 40 {
		enforced, judged := s.runController()
		writes = append(writes, enforced...)
		s.decide()
		if len(s.last.Actions) == 0 && !judged {
			return writes
		}
		for _, action := range s.last.Actions {
			s.in.Memory.Succeeded(&action, s.now)
			s.receipts = append(s.receipts, action.Consequences...)
			last := action.Writes[len(action.Writes)-1]
			name := s.write(last)
			if !action.Bookkeeping && last.Resource != v1alpha1.RolloutResource && last.Resource != manifests.PolicyResource {
				writes = append(writes, name)
			}
		}
	}
	require.FailNow(s.t, "it never settles", "%q, and then %q", writes, s.last.Actions[0].Message)
	return nil
}

func (s *site) decide() {
	s.last = orchestrator.Decide(s.in, s.reader(), s.now)
	s.in.Memory = s.last.Memory
}

func (s *site) reader() *olm.Reader {
	texts := []string{sourceOf(s.files...)}
	for _, data := range s.objects {
		texts = append(texts, string(data))
	}
	cluster := olmtest.New(s.t, texts...)
	cluster.States = s.states
	return cluster.Reader()
}

func (s *site) write(w olm.Write) string {
	name := strings.TrimPrefix(w.Namespace+"/"+w.Name, "/")
	before := s.objects[name]
	var err error
	switch {
	case w.Resource == v1alpha1.RolloutResource:
		rollout := s.in.Rollout.DeepCopy()
		rollout.Status = v1alpha1.Status{}
		s.in.Rollout, err = rollout, json.Unmarshal([]byte(w.Body), rollout)
	case w.Verb == olm.Delete:
		delete(s.objects, name)
		return "delete " + name
	// An apply leaves the fields that others wrote, and a policy has none.
	case w.PatchType == types.MergePatchType, before != nil && w.Resource != manifests.PolicyResource:
		s.objects[name], err = jsonpatch.MergePatch(before, []byte(w.Body))
	default:
		s.put(w.Body)
	}
	require.NoError(s.t, err)
	if w.Resource == manifests.PolicyResource {
		s.keepStatus(before, s.parse(s.objects[name]))
	}
	return name
}

// keepStatus does what the API server does with a policy: its status stays, and a new spec is a new generation.
func (s *site) keepStatus(before []byte, after *unstructured.Unstructured) {
	after.SetGeneration(1)
	if before != nil {
		old := s.parse(before)
		after.Object["status"] = old.Object["status"]
		after.SetGeneration(old.GetGeneration())
		if !reflect.DeepEqual(old.Object["spec"], after.Object["spec"]) {
			after.SetGeneration(old.GetGeneration() + 1)
		}
	}
	s.store(after)
}

// restore deletes the rollout, and creates it again without its status. What it owned goes with it.
func (s *site) restore() {
	for _, p := range s.policies() {
		if len(p.GetOwnerReferences()) > 0 {
			delete(s.objects, nameOf(p))
		}
	}
	rollout := s.in.Rollout.DeepCopy()
	rollout.UID, rollout.Status = rollout.UID+"2", v1alpha1.Status{}
	s.in = orchestrator.Input{Rollout: rollout, DaemonNamespace: s.in.DaemonNamespace}
}

// field returns part of an object as JSON.
func (s *site) field(name string, path ...string) string {
	var object map[string]any
	require.NoError(s.t, json.Unmarshal(s.objects[name], &object), name)
	value, _, _ := unstructured.NestedFieldNoCopy(object, path...)
	data, _ := json.Marshal(value)
	return string(data)
}

// failing returns what the report says of the objects that are not compliant.
func (s *site) failing() string {
	var lines []string
	for _, w := range s.last.Report.Waves {
		for _, o := range w.Objects {
			if !o.Compliant {
				lines = append(lines, fmt.Sprintf("%d %s: %s", w.Wave, o.Name, o.Message))
			}
		}
	}
	return strings.Join(lines, "\n")
}

// findings returns those of the last report, with their remedies.
func (s *site) findings() string {
	var lines []string
	for _, f := range s.last.Report.Findings {
		lines = append(lines, fmt.Sprintf("%s %s: %s; %s", f.Severity, f.Reason, f.Chain, f.Text))
	}
	return strings.Join(lines, "\n")
}

// plain writes an object of the core group. Any kind that Kubernetes lacks there stands for a custom resource.
func plain(kind, name, rest string) string {
	metadata := "name: '" + name + "'"
	if namespace, name, found := strings.Cut(name, "/"); found {
		metadata = "namespace: '" + namespace + "', name: '" + name + "'"
	}
	metadata = strings.Replace(metadata, "name: ''", "", 1)
	if labels, others, found := strings.Cut(rest, " ; "); found {
		metadata, rest = strings.TrimSuffix(metadata, ", ")+", labels: "+labels, others
	}
	return fmt.Sprintf("{apiVersion: v1, kind: %s, metadata: {%s}, %s}", kind, metadata, rest)
}

func must(complianceType, object string) string {
	return fmt.Sprintf("{complianceType: %s, objectDefinition: %s}", complianceType, object)
}

func configuration(name, spec string) string {
	return fmt.Sprintf("objectDefinition: {apiVersion: policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, metadata: {name: %s}, spec: {%s}}", name, spec)
}

func policyIn(wave int, name, spec string) string {
	return manifestIn(wave, "policy.open-cluster-management.io/v1", "Policy", "namespace: hub, name: "+name, "spec: {"+spec+"}")
}

func having(wave int, templates ...string) string {
	return selecting(wave, "", templates...)
}

func selecting(wave int, namespaceSelector string, templates ...string) string {
	name := fmt.Sprint("p", wave)
	return policyIn(wave, name, "policy-templates: [{"+configuration(name, "namespaceSelector: {"+namespaceSelector+"}, object-templates: ["+strings.Join(templates, ", ")+"]")+"}]")
}

func raw(text string) string {
	return policyIn(1, "raw", "policy-templates: [{"+configuration("raw", fmt.Sprintf("object-templates-raw: %q", text))+"}]")
}

func thing(spec string) string { return plain("Thing", "a/x", "spec: "+spec) }
