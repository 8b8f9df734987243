package decision

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

func patched(t *testing.T, rollout *v1alpha1.OperatorRollout, change status.Change) (v1alpha1.Spec, error) {
	t.Helper()
	_, body, _ := strings.Cut(change.Command, "--type=json -p ")
	patch, err := jsonpatch.DecodePatch([]byte(strings.Trim(body, "'")))
	require.NoError(t, err)
	var after v1alpha1.OperatorRollout
	text, err := patch.Apply([]byte(status.JSON(rollout)))
	if err == nil {
		require.NoError(t, json.Unmarshal(text, &after))
	}
	return after.Spec, err
}

func TestAPatchHitsItsEntryOrFails(t *testing.T) {
	db, web := v1alpha1.PackageRef{Namespace: "a", Package: "db"}, v1alpha1.PackageRef{Namespace: "a", Package: "web"}
	rollout := &v1alpha1.OperatorRollout{Spec: v1alpha1.Spec{
		Operators: []v1alpha1.Operator{{PackageRef: db, Version: "1.0.0"}, {PackageRef: web, Version: "1.0.0", Wave: new(int32(1)), Followers: []string{"ui"}}},
		Dormant:   []v1alpha1.Dormant{{PackageRef: db}, {PackageRef: web}},
	}}
	changed := rollout.DeepCopy()
	slices.Reverse(changed.Spec.Operators)
	slices.Reverse(changed.Spec.Dormant)
	changed.Spec.BadReleases = []string{"another"}

	edit := Editor{rollout}
	for change, effect := range map[status.Change]func(*v1alpha1.Spec){
		edit.SetOperator(rollout.Spec.Operators[1], "version", "2.0.0"):      func(s *v1alpha1.Spec) { s.Operators[1].Version = "2.0.0" },
		edit.SetOperator(rollout.Spec.Operators[1], "wave", nil):             func(s *v1alpha1.Spec) { s.Operators[1].Wave = nil },
		edit.SetOperator(rollout.Spec.Operators[1], "followers", []string{}): func(s *v1alpha1.Spec) { s.Operators[1].Followers = []string{} },
		edit.DropDormant(db):  func(s *v1alpha1.Spec) { s.Dormant = s.Dormant[1:] },
		edit.Condemn("db.v1"): func(s *v1alpha1.Spec) { s.BadReleases = []string{"db.v1"} },
	} {
		want := rollout.DeepCopy().Spec
		effect(&want)
		got, err := patched(t, rollout, change)
		require.NoError(t, err)
		require.Equal(t, want, got, change.Command)
		_, err = patched(t, changed, change)
		require.Error(t, err, change.Command)
	}
}
