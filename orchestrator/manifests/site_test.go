package manifests_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/olmwave/olmwave/orchestrator/manifests"
	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

// loadSiteFile loads one of the fixtures that are shaped like the source files of ZTP.
func loadSiteFile(t *testing.T, name string) *manifests.File {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "site", name))
	require.NoError(t, err)
	return manifests.Load(name, data, values.Set{"pool": "edge", "ports": int64(4), "shared": false})
}

func TestEachShapeOfSiteFile(t *testing.T) {
	for name, c := range map[string]struct {
		placement        manifests.Placement
		wave             int32
		applied, checked []string
	}{
		"operator.yaml":     {manifests.InWave, 2, []string{"Namespace radio", "OperatorGroup radio/radio", "Subscription radio/antenna"}, nil},
		"checks.yaml":       {manifests.InWave, 10000, nil, []string{"Pool edge", "every AntennaState in radio", "DaemonSet radio/clock"}},
		"placeholders.yaml": {manifests.InWave, 100, []string{"Antenna radio/mast-edge"}, nil},
		"built-in.yaml":     {manifests.InWave, 10, []string{"CronJob radio/sweep"}, nil},
		"no-wave.yaml":      {manifests.Unmanaged, 0, []string{"PersistentVolumeClaim radio/recordings"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			f := loadSiteFile(t, name)
			require.False(t, f.Invalid(), "%v", f.Problems)
			assert.Equal(t, c.placement, f.Placement)
			assert.Equal(t, c.wave, f.Wave)
			var applied, checked []string
			for _, o := range f.Objects {
				if o.Content == nil {
					checked = append(checked, o.String())
					continue
				}
				applied = append(applied, o.String())
				assert.NotContains(t, o.Content.Body(), "status")
			}
			assert.Equal(t, c.applied, applied)
			assert.Equal(t, c.checked, checked)
		})
	}
}

func TestASiteFilesPlaceholdersKeepTheirTypes(t *testing.T) {
	assert.Equal(t, map[string]any{
		"ports": int64(4), "shared": false, "pools": []any{"edge"}, "nodeSelector": map[string]any{"example.com/edge": ""},
		"profile": "[variables]\nlanes=4\n[kernel]\nqueues=${lanes}\n",
	}, loadSiteFile(t, "placeholders.yaml").Objects[0].Content.Body()["spec"])
}

func TestAHubTemplateInABlockIsNamedByItsLine(t *testing.T) {
	f := loadSiteFile(t, "hub-template.yaml")
	assert.True(t, f.Invalid())
	require.Len(t, f.Problems, 1)
	assert.Contains(t, f.Problems[0].String(), "hub-template.yaml:11: hub templates")
}
