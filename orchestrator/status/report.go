// Package status is what olmwave tells people: the report, its findings, and the forms they are published in.
package status

import (
	"time"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// SchemaVersion is the format of status.json. Fields may be added without changing it.
const SchemaVersion = 1

// Report is all that is known about a rollout. It holds no current time, so it changes only when the cluster does.
type Report struct {
	SchemaVersion      int           `json:"schemaVersion"`
	Rollout            string        `json:"rollout"`
	ObservedGeneration int64         `json:"observedGeneration"`
	Mode               v1alpha1.Mode `json:"mode"`
	Paused             bool          `json:"paused,omitempty"`
	Phase              Phase         `json:"phase"`
	Message            string        `json:"message"`
	v1alpha1.Echo
	// CurrentWave is the earliest wave that is not complete.
	CurrentWave *int32 `json:"currentWave,omitempty"`
	// NextWindow is set while the rollout is not complete, the windows are shut and one will open.
	NextWindow *time.Time `json:"nextWindow,omitempty"`
	Waves      []Wave     `json:"waves"`
	Findings   []Finding  `json:"findings"`
	Dormant    []Dormant  `json:"dormant,omitempty"`
	// Neighbours are Automatic Subscriptions whose upgrades wait because they share a namespace with a member.
	Neighbours []v1alpha1.PackageRef `json:"waitingNeighbours,omitempty"`
	// Automatic are the members whose Subscription would be Automatic again if it were made anew.
	Automatic []v1alpha1.PackageRef `json:"automaticAtSource,omitempty"`
	// Newer are the releases that are on offer beyond the rollout's lock.
	Newer []Offer `json:"newerOnOffer,omitempty"`
	// NextMinor is set on OpenShift.
	NextMinor *NextMinor `json:"nextMinor,omitempty"`
	// LeftManual are the operators that olmwave set to Manual approval, and that no rollout has any more.
	LeftManual []v1alpha1.PackageRef `json:"leftManual,omitempty"`
	// Unmanaged lists the Subscriptions and files that are in no wave.
	Unmanaged []string `json:"unmanaged,omitempty"`
	// Edgeless lists the members' catalogs that are known only by their PackageManifests.
	Edgeless []string `json:"catalogsWithoutEdges,omitempty"`
	// Withheld lists what Enforce would do now, in Inform mode.
	Withheld []string `json:"withheld,omitempty"`
	// Recent lists the latest approvals, repairs and other notable writes, oldest first.
	Recent []RecentAction `json:"recent,omitempty"`
	// Omitted counts entries that were left out to keep the report small.
	Omitted int `json:"omitted,omitempty"`
}

// Offer is the newest release in an operator's channel.
type Offer struct {
	v1alpha1.PackageRef
	Version string `json:"version"`
}

// NextMinor says whether the operators let OpenShift go to its next minor version.
type NextMinor struct {
	Version string `json:"version"`
	Ready   bool   `json:"ready"`
	// Message names what is in the way, if anything is.
	Message string `json:"message"`
}

// Phase is where a rollout stands as a whole. It is the reason of its conditions.
type Phase string

// The phases of a rollout.
const (
	Complete    Phase = "Complete"
	Progressing Phase = "Progressing"
	// Waiting is for a window, the platform or a channel's condition.
	Waiting   Phase = "Waiting"
	Paused    Phase = "Paused"
	Informing Phase = "Informing"
	Stalled   Phase = "Stalled"
)

// Wave is one wave.
type Wave struct {
	Wave    int32              `json:"wave"`
	Phase   v1alpha1.WavePhase `json:"phase"`
	Since   time.Time          `json:"since"`
	Message string             `json:"message,omitempty"`
	// Overdue is set once the wave has taken longer than its timeout.
	Overdue bool     `json:"overdue,omitempty"`
	Members []Member `json:"members,omitempty"`
	// Objects are the wave's manifests and gates.
	Objects []Object `json:"objects,omitempty"`
	// Summarised counts compliant members and objects that were left out to keep the report small.
	Summarised int `json:"summarised,omitempty"`
}

// MemberPhase is a state of the operator machine.
type MemberPhase string

// The phases of an operator.
const (
	// MemberMissing has no Subscription.
	MemberMissing MemberPhase = "Missing"
	// MemberWaiting has work to do, and is made to wait on purpose.
	MemberWaiting MemberPhase = "Waiting"
	// MemberResolving waits for OLM to offer a plan.
	MemberResolving MemberPhase = "Resolving"
	// MemberBlocked cannot go on, for a reason that a finding gives.
	MemberBlocked MemberPhase = "Blocked"
	// MemberInstalling has an approved plan or a CSV that is coming up.
	MemberInstalling MemberPhase = "Installing"
	// MemberSettling is at its version and waits for its dependencies.
	MemberSettling  MemberPhase = "Settling"
	MemberCompliant MemberPhase = "Compliant"
	// MemberDegraded was compliant until its CSV stopped being healthy.
	MemberDegraded MemberPhase = "Degraded"
	// MemberUnknown cannot be judged, because something cannot be read.
	MemberUnknown MemberPhase = "Unknown"
)

// Member is one operator of a wave.
type Member struct {
	v1alpha1.PackageRef
	// Extension names the ClusterExtension, if the operator is one. The namespace is then the one that it is installed in.
	Extension string      `json:"extension,omitempty"`
	Phase     MemberPhase `json:"phase"`
	Since     time.Time   `json:"since"`
	Message   string      `json:"message,omitempty"`
	// Installed is the newest version whose CSV exists, and CSV is that CSV's name.
	Installed string `json:"installed,omitempty"`
	CSV       string `json:"csv,omitempty"`
	Target    string `json:"target"`
	Channel   string `json:"channel,omitempty"`
	// Hops are the steps that the catalog leads one to expect.
	Hops []Hop `json:"hops,omitempty"`
	// Dependencies are the packages that go with the member.
	Dependencies []string `json:"dependencies,omitempty"`
	// Expedited is the stated reason, while the member may go ahead of its turn.
	Expedited   string       `json:"expedited,omitempty"`
	Transitions []Transition `json:"transitions,omitempty"`
}

// Name names the member for people.
func (m *Member) Name() string {
	return Finding{Namespace: m.Namespace, Package: m.Package, Extension: m.Extension}.Subject()
}

// Hop is one expected upgrade.
type Hop struct {
	Version string `json:"version"`
	Channel string `json:"channel"`
	// EdgeUnknown says that the version is only known to exist. The way there may take more hops, or there may be none.
	EdgeUnknown bool `json:"edgeUnknown,omitempty"`
}

// Transition is one change of a member's phase.
type Transition struct {
	At        time.Time   `json:"at"`
	Phase     MemberPhase `json:"phase"`
	Installed string      `json:"installed,omitempty"`
}

// Object is a manifest's object or a gate.
type Object struct {
	// Name says what the object is, such as "Namespace openshift-logging".
	Name string `json:"name"`
	// Source is the file that it comes from, or "gate".
	Source    string `json:"source"`
	Compliant bool   `json:"compliant"`
	Message   string `json:"message,omitempty"`
}

// DormantState says what a dormancy rule has come to.
type DormantState string

// The states of a dormancy rule.
const (
	// AtZero means that the rule is in force.
	AtZero DormantState = "Dormant"
	// Running means that the operator is needed, or that its version is not one of the rule's.
	Running DormantState = "Running"
	// Undecided means that something cannot be read, so replicas are left as they are.
	Undecided DormantState = "Unknown"
)

// Dormant is one dormancy rule.
type Dormant struct {
	v1alpha1.PackageRef
	State   DormantState `json:"state"`
	Message string       `json:"message,omitempty"`
	// Replicas is how many pods the operator's Deployments ask for.
	Replicas int32 `json:"replicas"`
}

// RecentAction is a write that olmwave made.
type RecentAction struct {
	At        time.Time `json:"at"`
	Reason    string    `json:"reason"`
	Namespace string    `json:"namespace,omitempty"`
	Message   string    `json:"message"`
}

// Members yields every member with its wave.
func (r *Report) Members(yield func(*Wave, *Member) bool) {
	for i := range r.Waves {
		for j := range r.Waves[i].Members {
			if !yield(&r.Waves[i], &r.Waves[i].Members[j]) {
				return
			}
		}
	}
}
