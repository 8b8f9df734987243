package lockfile

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

var edit = Edit{Rollout: "r", Lock: []v1alpha1.LockedOperator{{
	PackageRef: v1alpha1.PackageRef{Namespace: "no", Package: "123"},
	Bundles:    []v1alpha1.LockedBundle{{CSV: "a, b: {c}", Version: "1.0.0"}, {CSV: "db.v1.1.0", Version: "1.1.0", Digest: "sha256:ab"}},
}}}

const (
	head  = "# why\napiVersion: olmwave.io/v1alpha1\nkind: OperatorRollout\nmetadata: {name: r}\nspec:\n"
	block = `  lock:
  - namespace: "no"
    package: "123"
    bundles:
    - {csv: 'a, b: {c}', version: 1.0.0}
    - {csv: db.v1.1.0, version: 1.1.0, digest: 'sha256:ab'}
`
)

func TestNoOtherLineChanges(t *testing.T) {
	for name, parts := range map[string][3]string{
		"at the end":           {"  mode:   Enforce  # now\n\n  operators:\n  - package: db\n\n    # inside\n    wave: 1\n", "", ""},
		"before what follows":  {"  mode: Enforce\n", "", "\n# the next\n---\nkind: ConfigMap\n"},
		"before another field": {"  values:\n    text: |\n      a\n\n      # b\n", "", "status: {}\n"},
		"in place of the old":  {"  mode: Enforce\n  # pinned\n", "  lock:\n  - namespace: a\n\n    package: b\n", "\n  # pace\n  paused: true\n"},
	} {
		for _, newline := range []string{"\n", "\r\n"} {
			saved := func(text string) string { return strings.ReplaceAll(text, "\n", newline) }
			got, err := edit.Apply([]byte(saved(head + parts[0] + parts[1] + parts[2])))
			require.NoError(t, err, name)
			assert.Equal(t, saved(head+parts[0]+block+parts[2]), string(got), name)
		}
	}
}

func TestEveryFormOfFileGetsTheSameLock(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(head + "  mode: Enforce\n")
	require.NoError(t, err)
	for _, text := range []string{
		strings.ReplaceAll(head+"  mode: Enforce\n", "\n", "\r"), "# a\u2028# b\n" + head + "  mode: Enforce\n",
		head + "    mode: Enforce", "\ufeff" + head + "  mode: Enforce\n", wide, head + "  {mode: Enforce, lock: []}\n", head + "  values: {a: 1,\n b: 2}\n  mode: Enforce\n  lock: null\n",
		`{"kind": "OperatorRollout", "metadata": {"name": "r"}, "spec": {"mode": "Enforce"}}`,
	} {
		got, err := Edit{Rollout: "r", Lock: edit.Lock, Steer: true}.Apply([]byte(text))
		require.NoError(t, err, text)
		var rollout v1alpha1.OperatorRollout
		require.NoError(t, yaml.UnmarshalStrict(got, &rollout), "%s", got)
		rollout.Spec.Values = nil
		assert.Equal(t, v1alpha1.Spec{Mode: v1alpha1.Enforce, Steering: v1alpha1.WhenNeeded, Lock: edit.Lock}, rollout.Spec, text)
		assert.Equal(t, strings.HasPrefix(text, "{"), got[0] == '{', "JSON stays JSON")
	}
}
