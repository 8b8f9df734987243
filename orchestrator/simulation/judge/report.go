package judge

import (
	"fmt"
	"slices"
	"strings"
)

// Report is what the daemon says about a rollout.
type Report struct {
	Phase, Message string
	// CurrentWave is the first wave that it does not count as compliant, or nil.
	CurrentWave *int
	// Findings are those that say why it cannot go on.
	Findings []Finding
	// Waiting holds the message of each member that waits on purpose, and under no operator those of the waves.
	Waiting map[Operator]string
}

// Finding is a fault that a report names. It is about an operator, a namespace or an object.
type Finding struct {
	Reason string
	Operator
	// Object is the name of a gate, of an extension or of the like, and may start with its kind.
	Object    string
	HasRemedy bool
}

func (f Finding) String() string { return fmt.Sprint(f.Reason, " ", f.Operator, " ", f.Object) }

// reason is that of a finding. The judge spells them for itself, as the runbook has them.
type reason string

const (
	badRelease              reason = "BadRelease"
	bystanderInPlan         reason = "BystanderInPlan"
	catalogUnreachable      reason = "CatalogUnreachable"
	catalogUnreadable       reason = "CatalogUnreadable"
	channelNotFound         reason = "ChannelNotFound"
	childBehind             reason = "ChildBehind"
	childMissing            reason = "ChildMissing"
	csvMissing              reason = "CSVMissing"
	dataLoss                reason = "DataLoss"
	dependencyUnsatisfiable reason = "DependencyUnsatisfiable"
	dormancyKindAbsent      reason = "DormancyKindAbsent"
	dormancyUnknown         reason = "DormancyUnknown"
	downgrade               reason = "Downgrade"
	duplicateSubscription   reason = "DuplicateSubscription"
	extensionMissing        reason = "ExtensionMissing"
	fieldConflict           reason = "FieldConflict"
	gateClosed              reason = "GateClosed"
	gateUnknown             reason = "GateUnknown"
	generatedDeadlock       reason = "GeneratedSubscriptionDeadlock"
	installerForbidden      reason = "InstallerForbidden"
	lockMismatch            reason = "LockMismatch"
	lockedBundleChanged     reason = "LockedBundleChanged"
	manifestInvalid         reason = "ManifestInvalid"
	namespaceConflict       reason = "NamespaceConflict"
	noUpgradePath           reason = "NoUpgradePath"
	operatorNotReady        reason = "OperatorNotReady"
	kubeVersionTooLow       reason = "KubeVersionTooLow"
	ownerConflict           reason = "OwnerConflict"
	permissionMissing       reason = "PermissionMissing"
	predecessorNotHealthy   reason = "PredecessorNotHealthy"
	policyDrifted           reason = "PolicyDrifted"
	replacementStuck        reason = "ReplacementStuck"
	requirementBroken       reason = "RequirementBroken"
	rolledBack              reason = "RolledBack"
	rolloutInvalid          reason = "RolloutInvalid"
	subscriptionMissing     reason = "SubscriptionMissing"
	targetBelowInstalled    reason = "TargetBelowInstalled"
	unclaimedCSV            reason = "UnclaimedCSV"
	versionNotFound         reason = "VersionNotFound"
	versionOvershoot        reason = "VersionOvershoot"
	waveConflict            reason = "WaveConflict"
	waveMissing             reason = "WaveMissing"
	// unknown says that the daemon has no idea. It names no obstacle.
	unknown reason = "Unknown"
)

// names reports whether a report has an obstacle's own reason, about its own subject, and with a remedy.
func (r Report) names(o obstacle) bool {
	if o.awaited != "" {
		return r.awaits(o.about, o.awaited)
	}
	return slices.ContainsFunc(r.Findings, func(f Finding) bool {
		sameSubject := f.Operator == o.about
		if o.object != "" {
			sameSubject = strings.HasSuffix(f.Object, o.object)
		}
		return sameSubject && f.HasRemedy && slices.Contains(o.reasons, reason(f.Reason))
	})
}

// awaits reports whether an operator, or without one any at all, is said to wait for something.
func (r Report) awaits(o Operator, words string) bool {
	if o != (Operator{}) {
		return strings.Contains(r.Waiting[o], words)
	}
	return strings.Contains(fmt.Sprint(r.Message, r.Waiting), words)
}

// Troubles are what is wrong and does not show in any of the cluster's objects.
type Troubles struct {
	// CatalogDown keeps the daemon from reading any catalog, and ReadsForbidden from reading gates and what unless names.
	CatalogDown, ReadsForbidden bool
	// CatalogUnserved keeps catalogd from serving OLM v1.
	CatalogUnserved bool
	// Fought holds the operators and extensions for which another controller undoes what the daemon writes.
	Fought []Operator
	// InstallerForbidden holds the extensions whose installer has lost its rights.
	InstallerForbidden []Operator
}
