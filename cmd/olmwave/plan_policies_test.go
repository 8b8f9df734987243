package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/cmd/olmwave/internal/plan"
	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/olm/olmtest"
)

func policyIn(wave int, spec string) string {
	return fmt.Sprintf("---\n{apiVersion: policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, metadata: {name: p%d, annotations: {ran.openshift.io/ztp-deploy-wave: '%[1]d'}}, spec: {%s}}\n", wave, spec)
}

func policyWith(wave int, complianceType, object string) string {
	return policyIn(wave, "object-templates: [{complianceType: "+complianceType+", objectDefinition: "+object+"}]")
}

func importSite(t *testing.T, policies ...string) {
	got := run(t, strings.Join(policies, ""), "olmwave import - --may-delete Namespace --into -")
	require.Zero(t, got.code, got.stderr)
	writeFiles(t, "site.yaml", got.stdout)
}

const (
	claim     = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: data, name: scratch}}"
	settings  = "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: data, name: settings}, data: {a: b}}"
	planOnAll = "olmwave plan -f site.yaml -f dump.yaml --catalog catalog.json"
)

func TestPlanListsTheDeletionsOfEveryWaveFirst(t *testing.T) {
	inShop(t)
	raw := func(wave int, text string) string {
		return policyIn(wave, fmt.Sprintf("object-templates-raw: %q", text))
	}
	importSite(t, policyWith(1, "musthave", settings), policyWith(2, "mustnothave", claim),
		raw(3, "{{ range (lookup \"v1\" \"Pod\" \"data\" \"\").items }}\n- complianceType: mustnothave\n  objectDefinition: {apiVersion: v1, kind: Pod, metadata: {namespace: data, name: {{ .metadata.name }} }}\n{{ end }}"),
		raw(4, "- {complianceType: musthave, objectDefinition: {apiVersion: v1, kind: Namespace, metadata: {name: a}}}\n"+`{{ fromConfigMap "a" "b" "c" }}`),
		raw(5, "{{ if .a }}\n- {complianceType: musthave, objectDefinition: {apiVersion: v1, kind: Namespace, metadata: {name: b}}}\n{{ end }}"),
		policyIn(6, "remediationAction: InformOnly, object-templates: [{complianceType: mustnothave, objectDefinition: "+claim+"}]"),
		policyIn(7, "namespaceSelector: {include: ['*']}, object-templates: [{complianceType: mustnothave, objectDefinition: {apiVersion: v1, kind: Service, metadata: {name: old}}}]"))
	deletions := []string{
		"wave 2: PersistentVolumeClaim data/scratch, by ConfigurationPolicy p2",
		"wave 3: Pod data/…, by ConfigurationPolicy p3; a template hides which, and how many",
		"wave 4: whatever its object-templates-raw gives as mustnothave, by ConfigurationPolicy p4; a template hides whether and what it deletes",
		"wave 7: Service old, by ConfigurationPolicy p7; in each namespace that the policy selects, if the kind has namespaces",
	}
	text := run(t, "", planOnAll)
	assert.Zero(t, text.code, text)
	assert.True(t, strings.HasPrefix(text.stdout, "Deletions:\n  "+strings.Join(deletions, "\n  ")+"\n\n"), text.stdout)
	assert.Contains(t, text.stdout, "is taken as yet to run")
	assert.Contains(t, run(t, "", planOnAll+" -o markdown").stdout, "Warnings: 4. **Deletions among them: 4.**\n\n### Deletions\n\n```text\n"+strings.Join(deletions, "\n")+"\n```")

	var preview struct{ Deletions []plan.Deletion }
	printed := run(t, "", planOnAll+" -o json").stdout
	require.NoError(t, json.Unmarshal([]byte(printed), &preview))
	assert.Regexp(t, `^\{\s*"deletions"`, printed)
	assert.Equal(t, fmt.Sprint(deletions), fmt.Sprint(preview.Deletions))
}

func TestPlanOfPoliciesOnACluster(t *testing.T) {
	inFolder(t)
	const home = "{apiVersion: v1, kind: Namespace, metadata: {name: open-cluster-management-policies}}"
	const other = "{apiVersion: policy.open-cluster-management.io/v1, kind: ConfigurationPolicy, metadata: {namespace: a, name: b}}"
	const data = "{apiVersion: v1, kind: Namespace, metadata: {name: data}}"
	for name, c := range map[string]struct {
		objects []string
		absent  string
		fails   bool
		says    string
	}{
		"there":         {[]string{home, other, claim}, claim, false, "data/scratch, by ConfigurationPolicy p2; it exists"},
		"gone":          {[]string{home, other}, claim, false, "it does not exist now"},
		"another group": {[]string{home, other}, "{apiVersion: exampel.com/v1, kind: Thing, metadata: {name: a}}", false, "Warnings:\n  wave 2: ConfigurationPolicy p2 has a mustnothave for Thing a, but the cluster has no kind Thing in exampel.com/v1"},
		"protected":     {[]string{home, other, data}, data, true, "wave 2 will stall ← Namespace data must not exist"},
		"no CRD":        {[]string{home, claim}, claim, true, "Remedy: install ACM's configuration policy controller"},
		"no namespace":  {[]string{other}, claim, true, "Remedy: install ACM's configuration policy controller"},
	} {
		importSite(t, policyWith(1, "musthave", settings), policyWith(2, "mustnothave", c.absent))
		input, err := plan.Load([]string{"-"}, nil, strings.NewReader(strings.Replace(readFile(t, "site.yaml"), "- Namespace", "- ClusterServiceVersion", 1)), plan.Options{DaemonNamespace: "olmwave"})
		require.NoError(t, err)
		cluster := olmtest.New(t, c.objects...)
		cluster.States["OperatorRollout"] = olm.KindAbsent
		previews, err := input.Decide(cluster.Reader(), time.Unix(1e9, 0))
		require.NoError(t, err)
		page := previews[0].Page()
		assert.True(t, strings.HasPrefix(page, "Deletions:\n  wave 2: "), page)
		assert.Contains(t, page, c.says, name)
		assert.Equal(t, c.fails, previews[0].Fails(), "%s: %s", name, page)
	}
}

func TestPlanTakesALaterWavesPolicyForALaterEntry(t *testing.T) {
	inShop(t)
	subscription := func(wave int, namespace, pkg, channel, status string) string {
		return policyWith(wave, "musthave", fmt.Sprintf("{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: %s, name: %s},"+
			" spec: {name: %[2]s, channel: %s, source: operators, sourceNamespace: olm, installPlanApproval: Manual}, status: {%s}}", namespace, pkg, channel, status))
	}
	writeFiles(t, "dump.yaml", openShift416+running("data", "lib 1.0.0 channel=v1")+running("shared", "web 1.0.0"))
	for entry, policies := range map[string][]string{
		"data/lib: 1.0.0 → 2.0.0 (v2)\n\nLater entries:\n  wave 5: data/lib to latest in channel v2, by ConfigurationPolicy p5\n": {
			subscription(1, "data", "lib", "v1", ""), subscription(5, "data", "lib", "v2", ""),
		},
		"shared/web: 1.0.0 → 1.1.0\n\nLater entries:\n  wave 5: shared/web to =1.1.0 in channel stable, by ConfigurationPolicy p5\n": {
			subscription(1, "shared", "web", "stable", "installedCSV: web.v1.0.0"), subscription(5, "shared", "web", "stable", "installedCSV: web.v1.1.0"),
		},
	} {
		importSite(t, policies...)
		got := run(t, "", planOnAll)
		assert.Zero(t, got.code, got)
		assert.Contains(t, got.stdout, entry)
		var preview struct{ Hops []struct{ Wave int } }
		require.NoError(t, json.Unmarshal([]byte(run(t, "", planOnAll+" -o json").stdout), &preview))
		assert.Equal(t, "[{5}]", fmt.Sprint(preview.Hops))
	}
}

func TestPlanNamesALaterEntryOfAnExtension(t *testing.T) {
	inFolder(t)
	extension := func(wave int, version string) string {
		return policyWith(wave, "musthave", "{apiVersion: olm.operatorframework.io/v1, kind: ClusterExtension, metadata: {name: certs},"+
			" spec: {namespace: certs, source: {catalog: {packageName: certs, channels: [stable], version: "+version+"}}}}")
	}
	writeFiles(t, "dump.yaml", openShift416+clusterCatalog+extended(certs[0]), "catalog.json", rendered("registry.example", certs...))
	importSite(t, extension(1, "1.1.0"), extension(5, "1.3.0"))
	got := run(t, "", "olmwave plan -f site.yaml"+withClusterCatalog)
	assert.Equal(t, 1, got.code)
	assert.Contains(t, got.stdout, "Later entries:\n  wave 5: ClusterExtension certs to 1.3.0, by ConfigurationPolicy p5\n")
	assert.Contains(t, got.stdout, "its route in wave 5 is worked out only once")
}
