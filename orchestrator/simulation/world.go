// Package simulation runs the daemon's decisions in a closed loop with a model of OLM, while things go wrong, and
// has the judge check every write. A World always runs the same way. Only tests import this package.
package simulation

import "github.com/olmwave/olmwave/orchestrator/api/v1alpha1"

// versions are those of every package, in the order in which they are published. Installed operators start at the second.
var versions = []string{"1.0.0", "1.0.1", "1.1.0", "1.1.1", "1.2.0", "1.2.1"}

// World is a cluster, its rollouts, and all that will go wrong. The zero value of each field is the plainest case.
type World struct {
	// Schedule seeds the order in which OLM, the watches and the daemon take their steps.
	Schedule   uint64      `json:"schedule,omitempty"`
	Operators  []Operator  `json:"operators"`
	Extensions []Extension `json:"extensions,omitempty"`
	Rollouts   []Rollout   `json:"rollouts"`
	Faults     []Fault     `json:"faults,omitempty"`
	// Hosted leaves the daemon only PackageManifests to know the catalog by.
	Hosted bool `json:"hosted,omitempty"`
	// WayBack has every bundle unpacked already, and lets the administrator go back.
	WayBack bool `json:"wayBack,omitempty"`
	// Foresee has the first rollout forecast, just before it is created.
	Foresee bool `json:"foresee,omitempty"`
	// Unattended ends the world at its first verdict, before the administrator clears anything.
	Unattended bool `json:"unattended,omitempty"`
	// Unsteerable marks a pinned world in which only a hold can show that there is no way on.
	Unsteerable bool `json:"unsteerable,omitempty"`
	// CrashAtWrite kills the daemon once it has made that many writes, before it has the last one's answer.
	CrashAtWrite int `json:"crashAtWrite,omitempty"`
}

// Operator is a package, how it is installed, and what a rollout says of it.
type Operator struct {
	Namespace string `json:"namespace"`
	Package   string `json:"package"`

	// Upgrades is how many versions the catalog has beyond the second.
	Upgrades int `json:"upgrades,omitempty"`
	// Skips gives every version an edge from every earlier one.
	Skips bool `json:"skips,omitempty"`
	// Channels gives each minor version a channel, which a member then has to walk.
	Channels bool `json:"channels,omitempty"`
	// Crashes keeps the pods of every upgrade from becoming ready.
	Crashes bool `json:"crashes,omitempty"`
	// BadRelease does that to the first upgrade alone, which the rollout lists in badReleases.
	// With ListedLate, the administrator does so only once the status says that it does not run.
	BadRelease bool `json:"badRelease,omitempty"`
	ListedLate bool `json:"listedLate,omitempty"`
	// Errs has the first upgrade run, and fail a query that its wave has for a gate.
	Errs bool `json:"errs,omitempty"`
	// TooNew has 1.1.1 need a later Kubernetes. Only pinned worlds have that, with no edge round it.
	TooNew bool `json:"tooNew,omitempty"`
	// Candidate publishes 1.1.1-rc1 along with 1.1.0.
	Candidate bool `json:"candidate,omitempty"`
	// Webhook has OLM install each upgrade twice.
	Webhook bool `json:"webhook,omitempty"`
	// Data is what its releases from 1.1.0 on have that the earlier ones lack.
	Data Data `json:"data,omitempty"`
	// NeededBy is a package in the namespace that requires this one, at its own minor version if Lockstep is set.
	NeededBy string `json:"neededBy,omitempty"`
	Lockstep bool   `json:"lockstep,omitempty"`
	// Dropped is for a dependency that OLM has to install. Only the first upgrade of NeededBy then requires it.
	Dropped bool `json:"dropped,omitempty"`
	// Leader is a package in the namespace that this one follows from channel to channel.
	Leader string `json:"leader,omitempty"`
	// Parent is a package in the namespace that manages this one's Subscription. It owns that, unless the rollout has Declared the child.
	Parent   string `json:"parent,omitempty"`
	Declared bool   `json:"declared,omitempty"`

	NotInstalled bool `json:"notInstalled,omitempty"`
	Automatic    bool `json:"automatic,omitempty"`
	// NoChannel leaves the Subscription's channel empty. The rollout then lists channels only if it awaits the platform.
	NoChannel bool `json:"noChannel,omitempty"`
	// StartingCSV has the Subscription name the first version.
	StartingCSV bool `json:"startingCSV,omitempty"`

	Role    Role `json:"role,omitempty"`
	Rollout int  `json:"rollout,omitempty"`
	Wave    int  `json:"wave,omitempty"`
	// Version is the target. The default is latest.
	Version string `json:"version,omitempty"`
	// Via, if set, is the version of an earlier entry. That one is in Wave, and the one for Version in the last wave.
	Via string `json:"via,omitempty"`
	// AwaitsPlatform puts the last channel, or with Via the last entry, behind an upgrade of OpenShift.
	AwaitsPlatform bool     `json:"awaitsPlatform,omitempty"`
	Expedited      bool     `json:"expedited,omitempty"`
	Dormancy       Dormancy `json:"dormancy,omitempty"`
}

// Role is how an operator becomes a member.
type Role string

// The roles.
const (
	Listed Role = ""
	// Annotated is listed too, but its wave is on its Subscription.
	Annotated Role = "annotated"
	Adopted   Role = "adopted"
	Manifest  Role = "manifest"
	// Unmanaged is a dependency or a bystander.
	Unmanaged Role = "unmanaged"
)

// Dormancy is an operator's rule under spec.dormant.
type Dormancy string

// The rules. The last two have an entry under unless, for the kind Provider and for a misspelling of it.
const (
	Awake          Dormancy = ""
	Dormant        Dormancy = "always"
	UnlessProvider Dormancy = "unless"
	UnlessMistyped Dormancy = "mistyped"
)

// Rollout is what a rollout has besides its operators.
type Rollout struct {
	Steering bool `json:"steering,omitempty"`
	// Locked has olmwave lock run on it first.
	Locked bool `json:"locked,omitempty"`
	// Window shuts a few seconds after the start, and is open for twenty minutes of every hour.
	Window    bool   `json:"window,omitempty"`
	RelinkCSV bool   `json:"relinkCSV,omitempty"`
	Waves     []Wave `json:"waves,omitempty"`
	Pool      Pool   `json:"pool,omitempty"`
}

// Wave is what the wave of its index has besides operators.
type Wave struct {
	Soak          bool              `json:"soak,omitempty"`
	MaxConcurrent int32             `json:"maxConcurrent,omitempty"`
	Gate          v1alpha1.GateTime `json:"gate,omitempty"`
	ConfigMap     bool              `json:"configMap,omitempty"`
	Rollback      bool              `json:"rollback,omitempty"`
	Timeout       bool              `json:"timeout,omitempty"`
	// AmongOperators puts that ConfigMap in the first operator's namespace, which may be another rollout's.
	AmongOperators bool `json:"amongOperators,omitempty"`
}

// Fault is one thing that goes wrong.
type Fault struct {
	Kind FaultKind `json:"kind"`
	// After is how many steps it comes after the one before it.
	After int `json:"after,omitempty"`
	// Target picks an operator, and with it a rollout and a wave.
	Target int `json:"target,omitempty"`
	// Seconds is how long it lasts. Most faults may last ForGood, which is until the administrator has read the status.
	Seconds int  `json:"seconds,omitempty"`
	ForGood bool `json:"forGood,omitempty"`
}
