package orchestrator

import "github.com/olmwave/olmwave/orchestrator/status"

// A signal is what the cluster shows now. Actions follow from signals alone,
// never from the previous phase, so a daemon that has lost its memory acts no differently.
type signal string

// The signals of an operator.
const (
	absent     signal = "no Subscription"
	wanted     signal = "a hop is due"
	held       signal = "a hop is not due yet"
	refused    signal = "a fault stops its hop"
	installing signal = "a plan or a replacement is under way"
	unready    signal = "its CSV has not succeeded"
	settling   signal = "a dependency is unfinished"
	unknown    signal = "something cannot be read"
	met        signal = "nothing is still to come"
)

// The signals of a wave, besides met.
const (
	queued  signal = "it is not its turn"
	working signal = "it is its turn"
	ailing  signal = "a member is unhealthy or gone"
	soaking signal = "its soak has not ended"
)

// transition is one row of a state machine. The first row that fits is taken, and an empty from fits any phase.
type transition[P ~string] struct {
	from P
	on   signal
	to   P
}

var memberMachine = []transition[status.MemberPhase]{
	{status.MemberCompliant, unready, status.MemberDegraded},
	{status.MemberDegraded, unready, status.MemberDegraded},
	{"", absent, status.MemberMissing},
	{"", held, status.MemberWaiting},
	{"", wanted, status.MemberResolving},
	{"", refused, status.MemberBlocked},
	{"", installing, status.MemberInstalling},
	{"", unready, status.MemberInstalling},
	{"", settling, status.MemberSettling},
	{"", unknown, status.MemberUnknown},
	{"", met, status.MemberCompliant},
}

var waveMachine = []transition[status.WavePhase]{
	{status.WaveCompliant, ailing, status.WaveRegressed},
	{status.WaveSoaking, ailing, status.WaveRegressed},
	{status.WaveRegressed, ailing, status.WaveRegressed},
	{"", queued, status.WavePending},
	{"", working, status.WaveProgressing},
	{"", ailing, status.WaveProgressing},
	{"", soaking, status.WaveSoaking},
	{"", met, status.WaveCompliant},
}

func step[P ~string](machine []transition[P], from P, on signal) P {
	for _, t := range machine {
		if t.on == on && (t.from == "" || t.from == from) {
			return t.to
		}
	}
	return from
}
