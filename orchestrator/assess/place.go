package assess

import (
	"cmp"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// place reads a member's target and finds its wave. One that has lost its wave keeps the last that it had.
func (a *assessor) place(m *Member) (unit.Wave, Standing) {
	if m.boundsErr != nil {
		return unit.Unplaced, Standing{Cause: VersionHidden, Err: m.boundsErr}
	}
	var err error
	m.Declared, err = m.declaredTarget()
	if err := cmp.Or(err, m.entriesErr); err != nil {
		return unit.Unplaced, Standing{Cause: VersionInvalid, Err: err}
	}
	last := unit.WaveOf(a.recalled(m.id).Wave)
	switch {
	case m.waveless:
		return last, Standing{State: Missing, Cause: WaveLost}
	case m.Spec.Wave != nil:
		return unit.Wave(*m.Spec.Wave), Standing{}
	case m.request == nil:
		return last, Standing{}
	}
	return a.annotatedWave(m, last)
}

func (m *Member) declaredTarget() (olm.Target, error) {
	switch {
	case m.Extension == nil || m.Spec.Version != "":
		return olm.ParseTarget(m.Spec.Version)
	case m.Manifest != nil:
		return olm.Within(m.Manifest.Extension().Version), nil
	}
	return olm.Within(m.Extension.Original()), nil
}

// annotatedWave finds the wave of a member that the rollout gives none.
func (a *assessor) annotatedWave(m *Member, last unit.Wave) (unit.Wave, Standing) {
	text, annotated := m.request.annotations[v1alpha1.WaveAnnotation]
	adopted := m.Origin == v1alpha1.Adopted
	switch {
	case adopted && !a.selects(m.request.namespace):
		return last, Standing{State: Missing, Cause: NamespaceDeselected}
	case !annotated && (adopted || last != unit.Unplaced):
		return last, Standing{State: Missing, Cause: WaveLost}
	case !annotated:
		return unit.Unplaced, Standing{Cause: WaveNeverGiven}
	}
	number, err := v1alpha1.ParseWave(text)
	if err != nil {
		return unit.Unplaced, Standing{Cause: WaveInvalid, Err: err}
	}
	return unit.Wave(number), Standing{}
}
