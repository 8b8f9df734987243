package dump_test

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
	"sigs.k8s.io/yaml/kyaml"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/dump"
)

const (
	subscription = `apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: db
  namespace: apps
  resourceVersion: "9"
spec:
  channel: stable
  name: db
status:
  installedCSV: db.v1.0.0
  lastUpdated: "2026-01-02T03:04:05Z"
  state: AtLatestKnown
`
	csv = `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: db.v1.0.0
  namespace: apps
  resourceVersion: "7"
spec:
  description: |
    ---
    items:
    - kind: Subscription
  install:
    strategy: deployment
  version: 1.0.0
status:
  message: 'installing: waiting
    - for "db" é'
  phase: Installing
`
	copied = `apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  labels:
    olm.copiedFrom: apps
  name: db.v1.0.0
  namespace: other
spec:
  version: 1.0.0
`
	deployment = `apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    olm.owner.kind: ClusterServiceVersion
  name: db
  namespace: apps
`
	unowned = "apiVersion: apps/v1\nkind: Deployment\nmetadata:\n  name: web\n  namespace: apps\n"
	pod     = "apiVersion: v1\nkind: Pod\nmetadata:\n  labels:\n    app: db\n  name: db-1\n  namespace: apps\n"
)

var (
	everything = []string{subscription, csv, copied, deployment, unowned, pod}
	podKind    = schema.GroupVersionKind{Version: "v1", Kind: "Pod"}
	typeLines  = regexp.MustCompile(`^apiVersion: (.*)\nkind: (.*)\n`)
)

func items(objects ...string) (text string) {
	for _, object := range objects {
		text += "- " + strings.ReplaceAll(strings.TrimSuffix(object, "\n"), "\n", "\n  ") + "\n"
	}
	return text
}

func list(objects ...string) string {
	return "apiVersion: v1\nitems:\n" + items(objects...) + "kind: List\nmetadata:\n  resourceVersion: \"\"\n"
}

func typedList(object string) string {
	kind := typeLines.FindStringSubmatch(object)
	return fmt.Sprintf("apiVersion: %s\nitems:\n%skind: %sList\n", kind[1], items(object[len(kind[0]):]), kind[2])
}

func asJSON(text string) string {
	var value any
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		panic(err)
	}
	data, _ := json.MarshalIndent(value, "", "    ")
	return string(data) + "\n"
}

func asKYAML(text string) string {
	var out strings.Builder
	if err := new(kyaml.Encoder).FromYAML(strings.NewReader(text), &out); err != nil {
		panic(err)
	}
	return out.String()
}

func each(form func(string) string, separator string) string {
	var texts []string
	for _, object := range everything {
		texts = append(texts, form(object))
	}
	return strings.Join(texts, separator)
}

func read(text string) (*olm.Snapshot, olm.Source, error) {
	return dump.Read([]string{"-"}, strings.NewReader(text))
}

func tree(t testing.TB, files map[string]string) string {
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	}
	return root
}

func requireEverything(t *testing.T, snapshot *olm.Snapshot, source olm.Source, err error) {
	t.Helper()
	require.NoError(t, err)
	require.Len(t, snapshot.Namespaces(), 1, "the copy is dropped")
	ns := snapshot.Namespace("apps")
	require.Len(t, ns.Subscriptions, 1)
	require.Equal(t, "db.v1.0.0", ns.Subscriptions[0].InstalledCSV)
	require.Len(t, ns.CSVs, 1)
	require.Equal(t, `installing: waiting - for "db" é`, ns.CSVs[0].Message)
	require.Len(t, ns.Deployments, 1)
	require.False(t, snapshot.Knows(olm.InstallPlans))
	pods, _ := olm.Read(olm.NewReader(snapshot, source), olm.Query{GroupVersionKind: podKind}, olm.Whole)
	require.Len(t, pods, 1)
	require.Equal(t, podKind, pods[0].GroupVersionKind())
}

func forms() map[string]string {
	all := list(everything...)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(all, "\n", "\r\n"))
	compact, _ := yaml.YAMLToJSON([]byte(all))
	anchored := strings.Replace(strings.ReplaceAll(all, "namespace: apps", "namespace: *id001"), "*id001", "&id001 apps", 1)
	return map[string]string{
		"YAML list":                      all,
		"indented items":                 "kind: List\nitems: # all\n\n  " + strings.ReplaceAll(items(everything...), "\n", "\n  ") + "\napiVersion: v1\n",
		"bare YAML items":                items(everything...),
		"documents":                      "%YAML 1.1\n--- # first\n" + strings.Join(everything, "...\n---\n\n---\n# next\n") + "---\n",
		"appended objects":               strings.Join(everything, ""),
		"appended lists":                 each(func(o string) string { return list(o) }, "") + "apiVersion: v1\nitems: []\nkind: List\n",
		"typed YAML lists":               each(typedList, "---\n"),
		"list of lists":                  list(typedList(subscription), list(everything[1:]...)),
		"anchors":                        anchored,
		"flow style":                     "{kind: List, items: " + asJSON(items(everything...)) + "}",
		"KYAML list":                     asKYAML(all),
		"KYAML documents":                each(asKYAML, ""),
		"keys that are no text":          strings.Replace(all, "  install:", "  on: {1: y}\n    install:", 1),
		"the label of a copy, elsewhere": strings.Replace(all, "    name: db.v1.0.0\n", "    annotations:\n      olm.copiedFrom: a\n    name: db.v1.0.0\n", 1),
		"JSON list":                      asJSON(all),
		"JSON on one line":               string(compact),
		"JSON array":                     asJSON(items(everything...)),
		"concatenated JSON":              each(asJSON, ""),
		"JSON documents":                 each(asJSON, "---\n"),
		"typed JSON lists":               each(func(o string) string { return asJSON(typedList(o)) }, ""),
		"CRLF":                           strings.ReplaceAll(all, "\n", "\r\n"),
		"BOM":                            "\ufeff" + asJSON(all),
		"BOM on every file":              each(func(o string) string { return "\ufeff" + o }, ""),
		"PowerShell":                     utf16,
		"no final line break":            strings.TrimSuffix(strings.Join(everything[1:], "---\n")+"---\n"+subscription, "\n"),
	}
}

func TestEveryFormReadsTheSame(t *testing.T) {
	for name, text := range forms() {
		t.Run(name, func(t *testing.T) {
			snapshot, source, err := read(text)
			requireEverything(t, snapshot, source, err)
			snapshot, source, err = dump.Read([]string{"-"}, iotest.OneByteReader(strings.NewReader(text)))
			requireEverything(t, snapshot, source, err)
		})
	}
}

var mustGather = map[string]string{
	"image/namespaces/apps/operators.coreos.com/subscriptions/db.yaml":          "---\n" + subscription,
	"image/namespaces/apps/operators.coreos.com/clusterserviceversions/db.yaml": "---\n" + csv,
	"image/namespaces/apps/operators.coreos.com/operatorgroups.yaml":            "apiVersion: operators.coreos.com/v1\nitems: null\nkind: OperatorGroupList\n",
	"image/namespaces/other/oc_output/csv.txt":                                  copied,
	"image/namespaces/apps/apps/deployments.yaml":                               list(deployment, unowned),
	"image/namespaces/apps/core/pods.yaml":                                      typedList(pod),
	"image/namespaces/apps/pods/db-1/db-1.yaml":                                 pod,
	"image/namespaces/apps/pods/db-1/logs/current.log":                          "apiVersion: operators.coreos.com/v1alpha1 is {broken",
	"image/namespaces/apps/core/events.yaml":                                    "apiVersion: v1\nitems:\n- message: 'cut",
	"image/namespaces/apps/core/secrets.yaml":                                   "",
	"image/namespaces/apps/oc_output/subscriptions":                             "NAME PACKAGE\ndb db\n",
	"image/namespaces/apps/operators.coreos.com/subscriptions/._db.yaml":        "\x00\x05",
	"image/etcd_info/members.json":                                              `[{"path": "/apis/operators.coreos.com/v1"}]`,
	"older/subscription.yml":                                                    strings.NewReplacer(`"9"`, `"8"`, "v1.0.0", "v0.9.0").Replace(subscription),
	"timestamp":                                                                 "2026-01-02 03:04:05",
}

func TestMustGather(t *testing.T) {
	link := filepath.Join(t.TempDir(), "latest")
	require.NoError(t, os.Symlink(tree(t, mustGather), link))
	snapshot, source, err := dump.Read([]string{link}, nil)
	requireEverything(t, snapshot, source, err)
	require.True(t, snapshot.Knows(olm.OperatorGroups), "an empty typed list says that there are none")
}

func TestBrokenFileOfOLMObjectsInATreeIsTold(t *testing.T) {
	for name, text := range map[string]string{
		"image/namespaces/apps/operators.coreos.com/installplans/a.yaml": "",
		"extra/all.yaml": list(pod, csv)[:300],
		"extra/all.json": asJSON(list(pod, csv))[:500],
		"extra/csv.yaml": strings.Split(csv, "  install:")[0],
	} {
		files := maps.Clone(mustGather)
		delete(files, "image/namespaces/apps/operators.coreos.com/clusterserviceversions/db.yaml")
		files[name] = text
		_, _, err := dump.Read([]string{tree(t, files)}, nil)
		require.ErrorContains(t, err, name+":")
	}
}

func TestListCutAnywhereIsRefused(t *testing.T) {
	yamlList, jsonList := list(everything...), asJSON(list(everything...))
	for _, text := range []string{yamlList[:strings.LastIndex(yamlList, "kind: List")+len("kind:")], strings.TrimSuffix(jsonList, "}\n")} {
		for length := range len(text) + 1 {
			_, _, err := read(text[:length])
			require.Error(t, err, text[:length])
		}
	}
}

func TestObjectCutInMidLineIsRefused(t *testing.T) {
	for text, safe := range map[string]string{subscription: "  state", csv: "Installing"} {
		for length := range strings.Index(text, safe) - 1 {
			if cut := text[:length]; !strings.HasSuffix(cut, "\n") {
				_, _, err := read(cut)
				require.Error(t, err, cut)
			}
		}
	}
}

func TestFaultsHaveFileAndLine(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 20; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	all, huge := list(pod, subscription), strings.Repeat("x", dump.MaxObjectBytes+1<<20)
	for want, text := range map[string]string{
		"stdin:17: not valid YAML: mapping values":        strings.Replace(all, "channel: stable", "channel: a: b", 1),
		"stdin:16: not valid YAML: mapping values":        pod + "---\n" + strings.Replace(subscription, "channel: stable", "channel: a: b", 1),
		`stdin:9: not valid YAML: key "name" already set`: strings.Replace(subscription, "channel:", "name:", 1),
		"stdin:7: not valid YAML: a * starts an alias":    strings.Replace(all, "app: db", "app: *gone", 1),
		"stdin:10: Subscription db: spec.channel has the": strings.Replace(all, "channel: stable", "channel: 4", 1),
		"stdin:10: metadata.resourceVersion has the":      strings.Replace(all, `"9"`, "9", 1),
		"stdin:24: not valid JSON: invalid character":     strings.Replace(asJSON(all), `"stable"`, "stable", 1),
		"stdin:15: Subscription db: ":                     strings.Replace(asJSON(all), `"stable"`, "4", 1),
		"stdin:3: the JSON ends early":                    "{\n\"items\": [\n{",
		"stdin:1: expected an object":                     "NAME PACKAGE\ndb db\n",
		"stdin:9: expected an object":                     pod + "---\nname: db\n",
		"stdin:1: this is not text":                       "\x1f\x8b\x08\x00",
		"stdin:1: aliases make the document":              bomb,
		"stdin:2: aliases make":                           "\na: &a " + huge[:1<<16] + "\nb: [" + strings.Repeat("*a,", 100) + "]",
		"stdin:1: too many values":                        "items: [" + strings.Repeat("a,", 7<<20) + "]",
		"stdin:1: aliases make the":                       items(strings.Split(strings.TrimSpace(bomb), "\n")...),
		"stdin:2: the object that starts here is larger":  "\na: " + huge,
		"stdin:1: the object that starts here is larger":  `{"a": "` + huge + `"}`,
		"stdin:1: the object that starts here is":         "a:\n" + strings.Repeat("  "+huge[:1<<20]+"\n", 17),
		"not valid YAML":                                  "a: \"x\nitems:\n" + items(subscription) + "b\"\n",
		dump.ErrNoOLM.Error():                             list(pod, deployment),
		"no Subscription":                                 "",
	} {
		_, _, err := read(text)
		require.ErrorContains(t, err, want)
	}
}

func TestUnreadableInput(t *testing.T) {
	_, _, err := dump.Read([]string{"-"}, io.MultiReader(strings.NewReader(subscription), iotest.ErrReader(io.ErrClosedPipe)))
	require.ErrorIs(t, err, io.ErrClosedPipe)

	path := filepath.Join(t.TempDir(), "dump.yaml")
	_, _, err = dump.Read([]string{path}, nil)
	require.ErrorIs(t, err, os.ErrNotExist)

	require.NoError(t, os.WriteFile(path, []byte(subscription), 0o600))
	require.NoError(t, os.Truncate(path, dump.MaxBytes+1))
	_, _, err = dump.Read([]string{path}, nil)
	require.ErrorContains(t, err, "larger than 2 GiB")
}

func TestSourceKnowsOnlyWhatWasDumped(t *testing.T) {
	snapshot, source, err := read(list(everything...) + "---\nserverVersion:\n  gitVersion: v1.30.4\n---\napiVersion: v1\nkind: Node\nmetadata:\n  name: a\n")
	require.NoError(t, err)
	require.Equal(t, "v1.30.4", source.ServerVersion())
	const unknown = "?"
	for query, want := range map[olm.Query]string{
		{GroupVersionKind: podKind, Namespace: "apps", Selector: "app=db"}:                      "db-1",
		{GroupVersionKind: podKind, Namespace: "apps", Selector: "app=web"}:                     "",
		{GroupVersionKind: podKind, Namespace: "apps", Name: "db-2"}:                            "",
		{GroupVersionKind: podKind, Name: "db-1"}:                                               "db-1",
		{GroupVersionKind: podKind, Namespace: "other"}:                                         unknown,
		{GroupVersionKind: podKind.GroupKind().WithVersion("v2")}:                               unknown,
		{GroupVersionKind: podKind.GroupVersion().WithKind("Node"), Namespace: "x", Name: "a"}:  "a",
		{GroupVersionKind: olm.Deployments.GroupVersionKind}:                                    "dbweb",
		{GroupVersionKind: olm.Subscriptions.GroupVersionKind, Namespace: "other", Name: "web"}: "",
	} {
		found, answer := olm.Read(olm.NewReader(snapshot, source), query, olm.Identity)
		got := ""
		for _, object := range found {
			got += object.Name
		}
		if answer.State != olm.Known {
			require.ErrorIs(t, answer.Err, olm.ErrNotInDump)
			got = unknown
		}
		require.Equal(t, want, got, query)
	}
}

func TestAPackageInTwoCatalogsHasTwoManifests(t *testing.T) {
	const manifest = `---
{apiVersion: packages.operators.coreos.com/v1, kind: PackageManifest, metadata: {namespace: olm, name: db, labels: {catalog: %s}}}
`
	snapshot, source, err := read(subscription + fmt.Sprintf(manifest+manifest+manifest, "ours", "theirs", "ours"))
	require.NoError(t, err)
	kind := schema.GroupVersionKind{Group: "packages.operators.coreos.com", Version: "v1", Kind: "PackageManifest"}
	manifests, _ := olm.Read(olm.NewReader(snapshot, source), olm.Query{GroupVersionKind: kind}, olm.Identity)
	require.Len(t, manifests, 2)
}
