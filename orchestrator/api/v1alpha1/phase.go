package v1alpha1

// WavePhase is how far a wave has come.
type WavePhase string

// The phases of a wave.
const (
	WavePending     WavePhase = "Pending"
	WaveProgressing WavePhase = "Progressing"
	WaveSoaking     WavePhase = "Soaking"
	WaveCompliant   WavePhase = "Compliant"
	WaveRegressed   WavePhase = "Regressed"
)
