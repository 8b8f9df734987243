package orchestrator_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
	"github.com/olmwave/olmwave/orchestrator"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// site is a cluster of plain objects that takes a rollout's writes.
type site struct {
	t       *testing.T
	in      orchestrator.Input
	files   []string
	objects map[string][]byte
	last    orchestrator.Decision
	now     time.Time
}

func newSite(t *testing.T, live []string, files ...string) *site {
	s := &site{t: t, in: siteRollout(t, ""), files: files, objects: map[string][]byte{}}
	s.in.Rollout.UID = "r"
	s.put(append(live, plain("Namespace", "a", ""))...)
	return s
}

func (s *site) put(objects ...string) {
	for _, text := range objects {
		data, err := yaml.YAMLToJSON([]byte(text))
		require.NoError(s.t, err)
		var object unstructured.Unstructured
		require.NoError(s.t, object.UnmarshalJSON(data))
		s.objects[strings.TrimPrefix(object.GetNamespace()+"/"+object.GetName(), "/")] = data
	}
}

// settle decides and writes until nothing is left to do, and returns the writes.
func (s *site) settle() (writes []string) {
	s.t.Helper()
	s.now = cmp.Or(s.now, noon).Add(time.Hour)
	for range 20 {
		cluster := olmtest.New(s.t, sourceOf(s.files...))
		for data := range maps.Values(s.objects) {
			cluster.Put(string(data))
		}
		if s.last = orchestrator.Decide(s.in, cluster.Reader(), s.now); len(s.last.Actions) == 0 {
			return writes
		}
		s.in.Memory = s.last.Memory
		for _, action := range s.last.Actions {
			s.in.Memory.Succeeded(&action, s.now)
			last := action.Writes[len(action.Writes)-1]
			require.Equal(s.t, last.Verb == olm.Delete && !action.Bookkeeping, action.Recorded, "a deletion has a receipt")
			if name := s.write(last); !action.Bookkeeping && last.Resource != v1alpha1.RolloutResource {
				writes = append(writes, name)
			}
		}
	}
	require.FailNow(s.t, "it never settles", writes)
	return nil
}

func (s *site) write(w olm.Write) string {
	name := strings.TrimPrefix(w.Namespace+"/"+w.Name, "/")
	var err error
	switch {
	case w.Resource == v1alpha1.RolloutResource:
		rollout := s.in.Rollout.DeepCopy()
		rollout.Status = v1alpha1.Status{}
		s.in.Rollout, err = rollout, json.Unmarshal([]byte(w.Body), rollout)
	case w.Verb == olm.Delete:
		delete(s.objects, name)
		return "delete " + name
	case w.PatchType == types.MergePatchType:
		s.objects[name], err = jsonpatch.MergePatch(s.objects[name], []byte(w.Body))
	default:
		s.put(w.Body)
	}
	require.NoError(s.t, err)
	return name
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

func raw(wave int, text string) string {
	return policyIn(wave, "raw", "policy-templates: [{"+configuration("raw", fmt.Sprintf("object-templates-raw: %q", text))+"}]")
}

func thing(spec string) string { return plain("Thing", "a/x", "spec: "+spec) }

func TestPoliciesMergeAsACMDoes(t *testing.T) {
	for name, c := range map[string]struct{ complianceType, wanted, live, result string }{
		"other fields stay":      {"musthave", "{a: 1}", "{a: 2, b: 2}", `{"a":1,"b":2}`},
		"a list is added to":     {"musthave", "{l: [c, a]}", "{l: [a, b]}", `{"l":["c","a","b"]}`},
		"any order will do":      {"MustHave", "{l: [b, a]}", "{l: [a, b, c]}", ""},
		"a list keeps its order": {"musthave", "{a: 1, l: [b, a]}", "{l: [a, b]}", `{"a":1,"l":["a","b"]}`},
		"part of an item":        {"musthave", "{l: [{a: 1}]}", "{l: [{a: 1, b: 2}]}", ""},
		"items merge by name":    {"musthave", "{l: [{name: x, a: 1}]}", "{l: [{name: x, a: 2, b: 2}, {name: z}]}", `{"l":[{"a":1,"b":2,"name":"x"},{"name":"z"}]}`},
		"but by nothing else":    {"musthave", "{l: [{id: x, a: 1}]}", "{l: [{id: x, a: 2}]}", `{"l":[{"a":1,"id":"x"},{"a":2,"id":"x"}]}`},
		"false is set":           {"musthave", "{a: false}", "{b: 1}", `{"a":false,"b":1}`},
		"a $ is text":            {"musthave", "{a: $b}", "{}", `{"a":"$b"}`},
		"only those fields":      {"mustonlyhave", "{a: {b: 1}}", "{a: {b: 1, c: 2}, d: 3}", `{"a":{"b":1}}`},
		"only those items":       {"mustonlyhave", "{l: [{name: x}]}", "{l: [{name: x, a: 1}, {name: z}]}", `{"l":[{"name":"x"}]}`},
		"only, in any order":     {"mustonlyhave", "{l: [b, a]}", "{l: [a, b]}", ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, []string{thing(c.live)}, having(1, must(c.complianceType, thing(c.wanted))))
			if writes := s.settle(); c.result == "" {
				assert.Empty(t, writes)
			} else {
				assert.Equal(t, []string{"a/x"}, writes)
				assert.JSONEq(t, c.result, s.field("a/x", "spec"))
			}
			assert.Empty(t, s.failing())
		})
	}
}

func TestMustOnlyHaveAndMetadata(t *testing.T) {
	live := []string{plain("Thing", "a/x", "{mine: x, stray: x, operators.coreos.com/db.a: ''} ; spec: {}")}
	wanted := plain("Thing", "a/x", "{mine: x} ; spec: {}")
	s := newSite(t, live, having(1, must("mustonlyhave, metadataComplianceType: musthave", wanted)))
	assert.Empty(t, s.settle())
	s = newSite(t, live, having(1, must("musthave, metadataComplianceType: mustonlyhave", wanted)))
	s.settle()
	assert.JSONEq(t, `{"mine":"x","operators.coreos.com/db.a":""}`, s.field("a/x", "metadata", "labels"))
}

func TestPoliciesDecideWhatToWrite(t *testing.T) {
	ready, unready := plain("Thing", "a/x", "status: {ready: true}"), plain("Thing", "a/z", "status: {ready: false}")
	anyReady, gone := plain("Thing", "a/", "status: {ready: true}"), plain("Thing", "a/x", "spec: {other: fields}")
	needs := func(kind, name, compliance string) string {
		return fmt.Sprintf("[{kind: %s, name: %s, compliance: %s}]", kind, name, compliance)
	}
	makes := func(name string) string {
		return configuration(name, "object-templates: ["+must("musthave", plain("ConfigMap", "a/"+name, ""))+"]")
	}
	teams := []string{plain("Namespace", "team-1", "{env: prod} ; "), plain("Namespace", "team-2", ""), plain("Namespace", "team-3", "{env: prod} ; ")}
	for name, c := range map[string]struct {
		files, live, writes []string
		failing             string
	}{
		"several waves in a file": {files: []string{namespaceIn(9, "c") + having(5, must("musthave", thing("{}"))) + namespaceIn(2, "b")}, writes: []string{"b", "a/x", "c"}},
		"disabled":                {files: []string{policyIn(1, "p", "disabled: true, policy-templates: [{"+makes("c")+"}]")}},
		"a check":                 {files: []string{having(1, must("musthave", ready), must("musthave", plain("ServiceAccount", "a/s", "")))}, writes: []string{"a/s"}, failing: "1 Thing a/x: it does not exist"},
		"no kstatus":              {files: []string{having(1, must("musthave", thing("{}")))}, live: []string{plain("Thing", "a/x", "spec: {}, status: {conditions: [{type: Ready, status: 'False'}]}")}},
		"any one will do":         {files: []string{having(1, must("musthave", anyReady))}, live: []string{ready, unready}},
		"none will do":            {files: []string{having(1, must("musthave", anyReady))}, live: []string{unready}, failing: "1 any Thing in a: none of 1 is"},
		"two parts of one object": {files: []string{having(1, must("musthave", thing("{a: 1}")), must("musthave", thing("{b: 1}")))}, writes: []string{"a/x"}},
		"a contradiction":         {files: []string{having(1, must("musthave", thing("{a: 1}")), must("musthave", thing("{a: 2}")))}, failing: "Thing a/x is defined twice in wave 1"},

		"deleted by name alone":   {files: []string{having(1, must("mustnothave", gone))}, live: []string{ready, unready}, writes: []string{"delete a/x"}},
		"deleted only when due":   {files: []string{having(1, must("musthave", unready)), having(2, must("mustnothave", gone))}, live: []string{ready}, failing: "2 Thing a/x: it must not exist"},
		"never without a name":    {files: []string{having(1, must("mustnothave", anyReady))}, live: []string{ready}, failing: "x must not exist, and is not deleted"},
		"never by an empty name":  {files: []string{having(1, must("mustnothave", plain("Thing", `a/{{ "" }}`, "")))}, live: []string{ready}, failing: "has an empty metadata.name"},
		"never by a selector":     {files: []string{having(1, must("mustnothave, objectSelector: {}", anyReady))}, live: []string{ready}, failing: "cannot be carried over"},
		"never a Namespace":       {files: []string{having(1, must("mustnothave", plain("Namespace", "a", "")))}, failing: "olmwave may not delete a Namespace"},
		"a kind that is not here": {files: []string{having(1, must("mustnothave", "{apiVersion: example.com/v1, kind: Gone, metadata: {name: x}}"))}},

		"by name":       {files: []string{selecting(1, "include: [team-*], exclude: ['*-2']", must("musthave", plain("ConfigMap", "c", "")))}, live: teams, writes: []string{"team-1/c", "team-3/c"}},
		"by label":      {files: []string{selecting(1, "matchLabels: {env: prod}, exclude: [team-3]", must("musthave", plain("ConfigMap", "c", "")))}, live: teams, writes: []string{"team-1/c"}},
		"own namespace": {files: []string{selecting(1, "include: ['*']", must("musthave", thing("{}")), must("musthave", plain("Namespace", "b", "")))}, live: teams, writes: []string{"a/x", "b"}},
		"no namespace":  {files: []string{selecting(1, "include: [none]", must("musthave", plain("ConfigMap", "c", "")))}, failing: "selects no namespace for ConfigMap c"},
		"no selector":   {files: []string{having(1, must("musthave", plain("ConfigMap", "c", "")))}, failing: "Policy hub/p1: ConfigMap c needs metadata.namespace"},
		"selected objects": {
			files: []string{having(1, must("musthave, objectSelector: {}", plain("Thing", "a/", `spec: {me: '{{ skipObject .Object.status.ready }}{{ .ObjectName }}'}`)))},
			live:  []string{ready, unready}, writes: []string{"a/z"},
		},
		"raw": {
			files: []string{raw(1, `{{ range (lookup "v1" "Namespace" "" "" "env=prod").items }}`+"\n- "+must("musthave", plain("ConfigMap", "{{ .metadata.name }}/c", ""))+"\n{{ end }}")},
			live:  teams, writes: []string{"team-1/c", "team-3/c"},
		},
		"a template that feeds on its own writes": {
			files: []string{having(1, must("musthave", thing(`{count: '{{ add1 .Object.spec.count | toInt }}'}`)))},
			live:  []string{thing("{count: 0}")}, writes: []string{"a/x", "a/x"}, failing: "spec.count differs",
		},
		"raw, for nothing": {files: []string{raw(1, `{{ range list }}- a{{ end }}`)}},
		"a missing source holds its wave, and only that": {
			files:  []string{having(1, must("musthave", thing(`{a: '{{ fromConfigMap "a" "none" "k" }}'}`)), must("musthave", plain("ConfigMap", "a/c", ""))), namespaceIn(2, "b")},
			writes: []string{"a/c"}, failing: `1 Policy hub/p1: a template reads what does not exist: configmaps "none" not found`,
		},
		"no network":       {files: []string{having(1, must("musthave", thing(`{a: '{{ getHostByName "localhost" }}'}`)))}, failing: "is not allowed"},
		"no such function": {files: []string{having(1, must("musthave", thing(`{a: '{{ fromSecrets }}'}`)))}, failing: `function "fromSecrets" not defined`},
		"a hub template":   {files: []string{having(1, must("musthave", thing(`{a: '{{hub .ManagedClusterName hub}}'}`)))}, failing: "olmwave import --hub-objects"},

		"after a dependency": {
			files:  []string{policyIn(1, "p", "policy-templates: [{extraDependencies: "+needs("ConfigurationPolicy", "first", "Compliant")+", "+makes("second")+"}, {"+makes("first")+"}]")},
			writes: []string{"a/first", "a/second"},
		},
		"waits for a dependency": {
			files:   []string{having(1, must("musthave", ready)), policyIn(1, "p", "dependencies: "+needs("Policy", "p1", "Compliant")+", policy-templates: [{"+makes("c")+"}]")},
			failing: "1 ConfigMap a/c: Policy hub/p waits for Policy p1 to be Compliant",
		},
		"ignorePending": {
			files: []string{having(1, must("musthave", ready)), policyIn(1, "p", "dependencies: "+needs("Policy", "p1", "NonCompliant")+", policy-templates: [{ignorePending: true, "+makes("c")+"}]")},
			live:  []string{ready},
		},
		"a circle":       {files: []string{policyIn(1, "p", "dependencies: "+needs("Policy", "p", "Compliant")+", policy-templates: [{"+makes("c")+"}]")}, failing: "depends on itself"},
		"no such Policy": {files: []string{policyIn(1, "p", "dependencies: "+needs("Policy", "q", "Compliant")+", policy-templates: [{"+makes("c")+"}]")}, failing: "which is in no wave"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, c.live, c.files...)
			assert.Equal(t, c.writes, s.settle())
			assert.Contains(t, s.failing(), c.failing)
			assert.Equal(t, c.failing == "", s.last.Report.CurrentWave == nil, s.failing())
		})
	}
}

const installedCSV = `{
  apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: db, name: db.v1.0.0, annotations: {
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"db","version":"1.0.0"}}]}'}}, spec: {version: 1.0.0}}`

func TestAnOperatorPolicyIsAMember(t *testing.T) {
	operator := func(spec string) string {
		return policyIn(4, "p", `policy-templates: [{objectDefinition: {apiVersion: policy.open-cluster-management.io/v1beta1, kind: OperatorPolicy, metadata: {name: o},
  spec: {complianceType: musthave, subscription: {name: db, namespace: db, source: main, sourceNamespace: olm}, `+spec+"}}}]")
	}
	installed := []string{plain("Namespace", "db", ""), "{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: db, name: theirs}}", installedCSV}
	for spec, c := range map[string]struct {
		live   []string
		target string
	}{
		"upgradeApproval: Automatic":                                         {target: "latest"},
		"upgradeApproval: Automatic, versions: [db.v1.10.0, db.v1.9.0]":      {live: installed, target: "=1.10.0"},
		"upgradeApproval: None, versions: ['db.v1.0.0, db.v2.0.0']":          {live: installed, target: "=1.0.0"},
		`upgradeApproval: Automatic, versions: ['{{ printf "db.v3.0.0" }}']`: {live: installed, target: "=3.0.0"},
	} {
		s := newSite(t, c.live, operator(spec))
		cluster := olmtest.New(t, append(slices.Clone(c.live), sourceOf(s.files...))...)
		d := orchestrator.Decide(s.in, cluster.Reader(), noon)
		require.Len(t, d.Report.Waves[0].Members, 1, spec)
		assert.Equal(t, strings.TrimPrefix(c.target, "="), strings.TrimPrefix(d.Report.Waves[0].Members[0].Target, "="), spec)
		var objects []string
		for _, o := range d.Report.Waves[0].Objects {
			objects = append(objects, o.Name)
		}
		assert.Equal(t, c.live == nil, slices.Contains(objects, "OperatorGroup db/db"), "a group is made only where there is none")
	}
}

func TestSecretsStayOutOfTheReport(t *testing.T) {
	const secret = `(fromSecret "a" "s" "k" | base64dec)`
	live := []string{plain("Secret", "a/s", "data: {k: aHVudGVyMg==}"), thing("{version: old, l: []}")}
	for _, object := range []string{
		thing("{version: '{{ " + secret + " }}'}"),
		thing("{'{{ " + secret + " }}': 1}"),
		thing("{a: '{{ fail (upper " + secret + ") }}'}"),
		thing(`{a: '{{ fromConfigMap "a" ` + secret + ` "k" }}'}`),
		plain("Thing", "a/{{ "+secret+" }}", "spec: {}"),
		plain("Thing", "a/x-{{ "+secret+" }}", "spec: {}"),
		plain("Thing", "a/%{{ "+secret+" }}", "spec: {}"),
		plain("Thing", "a/x", "status: {conditions: [{type: '{{ "+secret+" }}'}]}"),
	} {
		s := newSite(t, live, having(1, must("musthave", object)))
		s.in.Rollout.Spec.Mode = v1alpha1.Inform
		s.settle()
		shown, err := json.Marshal([]any{s.last.Report, s.last.Withheld})
		require.NoError(t, err)
		assert.NotEmpty(t, s.failing(), object)
		assert.NotContains(t, s.failing(), "file site", object)
		assert.NotContains(t, strings.ToLower(string(shown)), "hunter2", object)
	}
}

func TestALaterWaveTakesAnObjectOver(t *testing.T) {
	gate := having(20, must("musthave", plain("Thing", "a/platform", "status: {upgraded: true}")))
	upgraded := func(done bool) string {
		return plain("Thing", "a/platform", fmt.Sprintf("status: {upgraded: %t}", done))
	}
	inFile := func(wave int, spec string) string {
		return manifestIn(wave, "v1", "Thing", "namespace: a, name: x", "spec: "+spec)
	}
	inPolicy := func(wave int, spec string) string { return having(wave, must("musthave", thing(spec))) }
	for name, writers := range map[string][2]func(int, string) string{"files": {inFile, inFile}, "policies": {inPolicy, inPolicy}, "both": {inFile, inPolicy}} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, []string{thing("{paused: false}"), upgraded(false)}, writers[0](1, "{paused: true, size: 3}"), gate, writers[1](50, "{paused: false}"))
			expect := func(why string, writes int, spec string) {
				t.Helper()
				assert.Len(t, s.settle(), writes, why)
				assert.JSONEq(t, spec, s.field("a/x", "spec"), why)
			}
			const before, after = `{"paused":true,"size":3}`, `{"paused":false,"size":3}`
			expect("looking like the end is not being there", 1, before)
			s.put(upgraded(true))
			expect("the later wave's fields win", 1, after)
			assert.Empty(t, s.failing())
			s.put(upgraded(false))
			expect("a regression in between gives nothing back", 0, after)
			s.put(thing("{paused: false, size: 9}"))
			expect("the other fields are still the first wave's", 1, after)
			delete(s.objects, "a/x")
			expect("it comes back as it was last", 1, after)
			later := s.files[2]
			s.files[2] = later + "a: b: c"
			expect("a file that cannot be read gives nothing back", 0, after)
			s.files[2] = ""
			expect("taking the later manifest out does", 1, before)
			assert.Empty(t, s.in.Rollout.Status.Superseded)
		})
	}

	s := newSite(t, []string{upgraded(true)}, inFile(1, "{}"), gate, having(50, must("mustnothave", thing("{}"))))
	assert.Equal(t, []string{"a/x", "delete a/x"}, s.settle())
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
