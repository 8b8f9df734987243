package orchestrator_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/manifests/policy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

const installedCSV = `{
  apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: db, name: db.v1.0.0, annotations: {
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"db","version":"1.0.0"}}]}'}}, spec: {version: 1.0.0}}`

var installedDB = []string{
	plain("Namespace", "db", ""), "{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: db, name: theirs}}", installedCSV,
}

func operatorPolicy(name, subscription, spec string) string {
	return policyIn(4, name, `policy-templates: [{objectDefinition: {apiVersion: policy.open-cluster-management.io/v1beta1, kind: OperatorPolicy, metadata: {name: `+name+`},
  spec: {complianceType: musthave, subscription: {name: db, namespace: db, source: main, sourceNamespace: olm, `+subscription+"}, "+spec+"}}}]")
}

// dbSubscription is that of db, with more of its spec and its other fields.
func dbSubscription(spec, rest string) string {
	return "{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: db, name: db}, spec: {name: db, source: main, sourceNamespace: olm, " + spec + "}, " + rest + "}"
}

func TestTheStrictestBoundOfThePoliciesIsTheTarget(t *testing.T) {
	const (
		hidden = `'{{ fromConfigMap "a" "versions" "db" }}'`
		pin    = "installPlanApproval: Manual, startingCSV: db.v0.9.0"
		head   = "status: {state: AtLatestKnown}"
	)
	operator := func(spec string) string { return operatorPolicy("o", "", spec) }
	subscribing := func(wave int, spec, rest string) string {
		return having(wave, must("musthave", dbSubscription(spec, rest)))
	}
	annotated := strings.Replace(dbSubscription("installPlanApproval: Manual", ""), "name: db}", "name: db, annotations: {"+v1alpha1.WaveAnnotation+": '4'}}", 1)
	for name, c := range map[string]struct {
		files, live  []string
		spec, target string
		// notInstalled leaves out the operator's namespace and CSV.
		notInstalled bool
		finding      string
	}{
		"Automatic":             {files: []string{operator("upgradeApproval: Automatic")}, target: "latest"},
		"versions":              {files: []string{operator("upgradeApproval: Automatic, versions: [db.v1.10.0, db.v1.9.0]")}, target: "1.10.0"},
		"versions with a start": {files: []string{operatorPolicy("o", "startingCSV: db.v2.0.0", "upgradeApproval: Automatic, versions: [db.v1.9.0]")}, target: "2.0.0"},
		"None":                  {files: []string{operator("upgradeApproval: None, versions: ['db.v1.0.0, db.v2.0.0']")}, target: "1.0.0"},
		"None, with adopt":      {files: []string{operator("upgradeApproval: None")}, live: []string{annotated}, spec: "adopt: {}", target: "1.0.0"},
		"None, and a second":    {files: []string{subscribing(4, "", head), operator("upgradeApproval: None")}, target: "1.0.0"},
		"None, after another":   {files: []string{subscribing(2, "", head), operator("upgradeApproval: None")}, target: "1.0.0"},
		"None, in a bad file":   {files: []string{operator("upgradeApproval: None") + having(4, must("typo", claim))}, live: []string{annotated}, spec: "adopt: {}", target: "1.0.0", finding: "complianceType must be"},
		"None, beside a template": {
			files: []string{operatorPolicy("o", "channel: "+hidden, "upgradeApproval: None")},
			live:  []string{annotated}, spec: "adopt: {}", target: "1.0.0",
		},
		"two lists": {
			files:  []string{operator("upgradeApproval: Automatic, versions: [db.v1.1.0, db.v1.3.0]"), operatorPolicy("second", "", "upgradeApproval: Automatic, versions: [db.v1.1.0, db.v1.2.0]")},
			target: "1.1.0",
		},
		"a pin":                 {files: []string{subscribing(4, pin, "")}, target: "1.0.0"},
		"a pin, to install":     {files: []string{subscribing(4, pin, "")}, notInstalled: true, target: "0.9.0"},
		"no pin, with a status": {files: []string{subscribing(4, pin, head)}, target: "latest"},
		"installedCSV":          {files: []string{subscribing(4, "", "status: {installedCSV: db.v1.2.0}")}, target: "1.2.0"},
		"a template":            {files: []string{operator("upgradeApproval: Automatic, versions: [" + hidden + "]")}, finding: "a template hides the versions"},
		"a templated approval":  {files: []string{operator("upgradeApproval: " + hidden)}, finding: "a template hides the upgradeApproval"},
		"a templated target":    {files: []string{subscribing(4, "", "status: {installedCSV: "+hidden+"}")}, finding: "a template hides the status.installedCSV"},
		"a template, and an entry": {
			files: []string{operator("upgradeApproval: Automatic, versions: [" + hidden + "]")},
			spec:  "operators: [{namespace: db, package: db, version: 3.0.0}]", target: "3.0.0",
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, c.live, c.files...)
			if !c.notInstalled {
				s.put(installedDB...)
			}
			s.in, s.now = siteRollout(t, c.spec), noon
			s.decide()
			var targets []string
			for _, w := range s.last.Report.Waves {
				for _, m := range w.Members {
					targets = append(targets, strings.TrimPrefix(m.Target, "="))
				}
			}
			assert.Equal(t, c.target, strings.Join(targets, ", "))
			assert.Contains(t, s.findings(), c.finding)
		})
	}
}

func TestAnOperatorPolicyMakesAGroupOnlyWhereThereIsNone(t *testing.T) {
	for _, live := range [][]string{nil, installedDB} {
		s := newSite(t, live, operatorPolicy("o", "", "upgradeApproval: Automatic"))
		s.now = noon
		s.decide()
		made := slices.ContainsFunc(s.last.Report.Waves[0].Objects, func(o status.Object) bool { return o.Name == "OperatorGroup db/db" })
		assert.Equal(t, live == nil, made)
		assert.Empty(t, s.policies(), "ACM's controller would approve its plans")
	}
}

func TestATemplatedSubscriptionIsHandedOverAsManual(t *testing.T) {
	s := newSite(t, installedDB, having(1, must("mustonlyhave", dbSubscription(`installPlanApproval: Automatic, channel: '{{ fromConfigMap "a" "c" "k" }}'`, ""))))
	s.settle()
	require.Len(t, s.policies(), 1)
	handed := s.specOf(s.policies()[0]).Templates[0]
	assert.Equal(t, policy.MustHave, handed.ComplianceType, "or it would strip what olmwave and OLM write")
	assert.Subset(t, handed.Definition["spec"], map[string]any{"installPlanApproval": "Manual"})
}
