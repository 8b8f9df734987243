package assess

import (
	"time"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
	"github.com/olmwave/olmwave/orchestrator/unit"
)

// OperatorState is what the cluster shows of a member now. It never depends on an earlier state,
// so a daemon that has lost its memory acts no differently.
type OperatorState int

// The states. The zero value holds a wave.
const (
	Unknown OperatorState = iota
	Missing
	UpgradeAvailable
	// NotDue has work to do, and waits on purpose.
	NotDue
	Blocked
	Installing
	// Unhealthy has a CSV that has not succeeded.
	Unhealthy
	// Settling is at its version and waits for a dependency.
	Settling
	Compliant
)

// Cause says why a member is in its state.
type Cause int

// The causes.
const (
	NoCause Cause = iota

	// The member's place in the order is in doubt.
	VersionInvalid
	VersionHidden
	WaveInvalid
	WaveNeverGiven
	WaveLost
	NamespaceDeselected

	// It has no Subscription or ClusterExtension.
	NotRequested
	AwaitsManifest
	ManifestInOtherWave

	// OLM is at work on it, or on a dependency.
	PlanRunning
	PlanFailed
	CSVArriving
	Replacing
	Unclaimed
	NotSucceeded
	Relapsing
	CertificateInherited
	WebhooksMoving
	// OLM v1 is at work on it, or has failed.
	NotObserved
	HopFailing
	NotReconciled
	PodsUnready
	NoDeployment

	// Something cannot be read.
	ReadingCatalog
	CatalogNotInDump
	CatalogUnreadable
	CatalogStale
	ConditionUnknown
	EntryConditionUnknown
	ExtensionUnread
	OfferingUnread

	// It leaves its release without an upgrade edge, or has gone back.
	ReinstallDue
	Reinstalling
	ReleaseGone
	RolledBack

	// It cannot reach its target.
	TargetPassed
	NoRoute
	ChannelUnusable
	HopRefused
	OvershootAhead
	LaterHopHeld
	SelfCertified
	HeldByPreflight
	// A bad release is installed, is on the only way to the target, or is another operator's only way to what the member needs.
	BadRelease
	BadReleaseAhead
	NeedsBadRelease
	ChildReleaseBad

	// Its lock, or a dependency's, cannot be kept to.
	NotLocked
	OffLockedRoute
	LockedHopGone
	InstalledRepublished

	// Its next step is known.
	HopAvailable
	OnlyPassingHop
	CurrentChannelUnusable
	EntryClosed
	ChannelClosed
	ChannelAwaitsPlatform
	VersionAwaitsPlatform
	SwitchDue
	FollowerBehind
	FollowerCutOff
	DependencyToCome
	DependencyNotInstalled
	DependencyVanished

	// It manages other operators' Subscriptions, or another manages its own.
	ChildMissing
	ChildUnfinished
	ChildBehind
	ChildrenMayCome
	ParentStopped
)

// Standing is a state with its cause. Each cause uses only the details that it needs.
type Standing struct {
	State OperatorState
	Cause Cause
	// Of is the dependency or follower that the cause is about. It is empty for the member itself.
	Of string
	// Step is one of the member's channels.
	Step      v1alpha1.Channel
	From, Hop *olm.Release
	Refusal   *Refusal
	Held      *status.Finding
	Child     v1alpha1.PackageRef
	Until     time.Time
	Err       error
}

func (s OperatorState) health() unit.Health {
	switch s {
	case Compliant:
		return unit.Compliant
	case Missing, Unhealthy:
		return unit.Unhealthy
	case UpgradeAvailable, NotDue, Blocked, Installing, Settling:
		return unit.Unfinished
	case Unknown:
	}
	return unit.Unknown
}
