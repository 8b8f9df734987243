package status

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

func TestProgressHasABarForEachWave(t *testing.T) {
	r := Report{CurrentWave: new(int32(2)), Waves: []Wave{
		{Wave: 1, Phase: v1alpha1.WaveCompliant, Summarised: 30},
		{Wave: 2, Phase: v1alpha1.WaveProgressing, Members: []Member{{Phase: MemberCompliant}, {Phase: MemberInstalling}}, Objects: []Object{{Compliant: true}, {}}},
		{Wave: 10, Phase: v1alpha1.WavePending},
	}}
	assert.Equal(t, `
WAVE  PROGRESS              COMPLIANT  PHASE
1     ####################  30 of 30   Compliant
2     ##########..........  2 of 4     Progressing
10    ....................  0 of 0     Pending
`, r.Progress())
}

func TestProgressOfALongRolloutStaysAroundTheCurrentWave(t *testing.T) {
	var r Report
	for i := range int32(45) {
		r.Waves = append(r.Waves, Wave{Wave: i})
	}
	for want, current := range map[string]*int32{
		`PHASE\n0 (?s:.*)\n7 .*\n +\(37 later\)\n$`:            new(int32(0)),
		`\(19 earlier\)\n19 (?s:.*)\n26 .*\n +\(18 later\)\n$`: new(int32(20)),
		`\(37 earlier\)\n37 (?s:.*)\n44 .*\n$`:                 nil,
	} {
		r.CurrentWave = current
		assert.Regexp(t, want, r.Progress())
		assert.LessOrEqual(t, strings.Count(r.Progress(), "\n"), maxBars+4)
	}
}
