package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// asProgram makes the test binary run as olmwave, for the tests that need a process.
const asProgram = "OLMWAVE_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	// The catalogs of most tests name registries that do not exist. A test that has one of its own passes --pull.
	_ = os.Setenv(pullVariable, "false")
	m.Run()
}

const (
	installed = `apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata: {namespace: apps, name: db, uid: "1"}
spec: {name: db, channel: stable, source: operators, sourceNamespace: olm, installPlanApproval: Manual}
status: {installedCSV: db.v1.0.0, currentCSV: db.v1.0.0, state: AtLatestKnown, lastUpdated: "2027-01-01T00:00:00Z"}
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {namespace: apps, name: db.v1.0.0, uid: "2"}
spec: {version: 1.0.0, install: {strategy: deployment}}
status: {phase: Succeeded}
---
{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: apps, name: first, uid: "3"}}
`
	secondGroup = "---\n{apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: apps, name: second}}\n"
	rollout     = `apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata: {name: r}
spec:
  operators:
  - {namespace: apps, package: db, wave: 1, version: 1.0.0}
`
	namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: $site, annotations: {ran.openshift.io/ztp-deploy-wave: 2}}}\n"
)

type outcome struct {
	code           int
	stdout, stderr string
}

// inFolder moves the test to a folder with some files, and leaves it no cluster to find.
func inFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"dump.yaml": installed, "stuck.yaml": installed + secondGroup, "rollout.yaml": rollout, "namespace.yaml": namespace,
		"typo.yaml": strings.Replace(rollout, "1.0.0", "4.10", 1), "waveless.yaml": strings.Replace(rollout, "wave: 1, ", "", 1), "kubeconfig": "",
	} {
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	t.Setenv("KUBECONFIG", "kubeconfig")
	t.Setenv("KUBERNETES_SERVICE_HOST", "")
}

func run(t *testing.T, stdin, commandLine string) outcome {
	var stdout, stderr strings.Builder
	root := invoked(newRoot(), strings.Fields(commandLine))
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&stdout)
	root.SetErr(&stderr)
	return outcome{execute(t.Context(), root), stdout.String(), stderr.String()}
}

func TestReportsAndTheirExitCodes(t *testing.T) {
	inFolder(t)
	for args, want := range map[string]outcome{
		"version":                                    {code: 0, stdout: "olmwave "},
		"diagnose -f dump.yaml":                      {code: 0, stdout: "Findings: 0. Subscriptions examined: 1."},
		"diagnose -f -":                              {code: 0, stdout: "Nothing is known of these kinds"},
		"diagnose -f dump.yaml stuck.yaml":           {code: 1, stdout: "OperatorGroup"},
		"diagnose -f stuck.yaml -n other":            {code: 0, stdout: "Subscriptions examined: 0."},
		"plan -f rollout.yaml -f dump.yaml":          {code: 0, stdout: "apps/db"},
		"plan -f waveless.yaml --dump dump.yaml":     {code: 1, stdout: "Wave"},
		"lint namespace.yaml":                        {code: 0, stdout: "Errors: 0. Warnings: 1. Objects in waves: 1."},
		"lint --rollout rollout.yaml namespace.yaml": {code: 1, stdout: "namespace.yaml:1: error: $site has no value"},
		"lint typo.yaml":                             {code: 1, stdout: "typo.yaml:6: error: spec.operators[0].version: must be a full version"},
	} {
		t.Run(args, func(t *testing.T) {
			text := run(t, installed, "olmwave "+args)
			assert.Contains(t, text.stdout, want.stdout)
			assert.Equal(t, want.code, text.code, text.stderr)
			assert.Empty(t, text.stderr)

			asJSON := run(t, installed, "olmwave "+args+" -o json")
			assert.True(t, json.Valid([]byte(asJSON.stdout)), asJSON.stdout)
			assert.Equal(t, want.code, asJSON.code)
		})
	}
}

func TestAMistakeExitsWith2AndNamesItsCause(t *testing.T) {
	inFolder(t)
	for args, cause := range map[string]string{
		"upgrade":                        `unknown command "upgrade"`,
		"version -o yaml":                "must be text or json",
		"diagnose dump.yaml":             "name a dump with -f",
		"diagnose -f gone.yaml":          "gone.yaml",
		"diagnose -f gone\x1b[2J":        "gone",
		"diagnose -f namespace.yaml":     "no Subscription",
		"diagnose --now tomorrow":        "must be a time with its zone",
		"diagnose --stall-after -1s":     "must not be negative",
		"plan -f typo.yaml -f dump.yaml": "typo.yaml:6: spec.operators[0].version",
		"plan -f rollout.yaml":           "no cluster is configured",
		"status":                         "no cluster is configured",
		"lint":                           "at least 1 arg",
		"lint -":                         "standard input is empty",
		"forget r":                       "name either NAMESPACE/NAME or --extension",
		"forget r db":                    "not of the form NAMESPACE/NAME",
		"forget r apps/db":               "no cluster is configured",
		"release db":                     "write NAMESPACE/PACKAGE",
		"run --lease-duration 1500ms":    "whole number of seconds",
	} {
		got := run(t, "", "olmwave "+args)
		assert.Equal(t, 2, got.code, args)
		assert.Empty(t, got.stdout, args)
		assert.Regexp(t, `^(olmwave: [^\x1b\n]*\n)+$`, got.stderr)
		assert.Contains(t, got.stderr, cause)
	}
}

func TestWhatInitPrintsPassesLintAndPlansNothing(t *testing.T) {
	inFolder(t)
	draft := run(t, "", "olmwave init -f dump.yaml --name site")
	require.Contains(t, draft.stdout, "name: site")
	assert.Zero(t, run(t, draft.stdout, "olmwave lint -").code)

	assert.Regexp(t, `(?s)apps/db +1.0.0.*change nothing`, run(t, draft.stdout, "olmwave plan -f - -f dump.yaml").stdout)
}

func TestAsAKubectlPlugin(t *testing.T) {
	assert.Contains(t, run(t, "", filepath.Join("bin", "kubectl-olmwave")+" init --help").stdout, "kubectl olmwave init [flags]")
	assert.Contains(t, run(t, "", "kubectl_complete-olmwave dia").stdout, "diagnose")
}

func TestASlipOfTheHandShowsTheRightFormAndLosesNothing(t *testing.T) {
	inFolder(t)
	for args, says := range map[string]string{
		"lint -f rollout.yaml":            "usage: olmwave lint PATH...",
		"plan rollout.yaml":               "name a file with -f",
		"diagnose --collect rollout.yaml": "rollout.yaml exists, and is not a dump that olmwave collected",
	} {
		got := run(t, "", "olmwave "+args)
		assert.Equal(t, 2, got.code, args)
		assert.Contains(t, got.stderr, says, args)
	}
}
