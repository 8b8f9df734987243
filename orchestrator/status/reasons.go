package status

// Reasons of findings that only a rollout's targets and order can give.
const (
	RolloutInvalid       Reason = "RolloutInvalid"
	NamespaceConflict    Reason = "NamespaceConflict"
	WaveInvalid          Reason = "WaveInvalid"
	WaveMissing          Reason = "WaveMissing"
	WaveConflict         Reason = "WaveConflict"
	WaveOverdue          Reason = "WaveOverdue"
	SubscriptionMissing  Reason = "SubscriptionMissing"
	ExtensionMissing     Reason = "ExtensionMissing"
	SelfCertified        Reason = "SelfCertified"
	ChildMissing         Reason = "ChildMissing"
	BystanderInPlan      Reason = "BystanderInPlan"
	VersionOvershoot     Reason = "VersionOvershoot"
	TargetBelowInstalled Reason = "TargetBelowInstalled"
	CatalogUnreadable    Reason = "CatalogUnreadable"
	CatalogStale         Reason = "CatalogStale"
	ChildBehind          Reason = "ChildBehind"
	BadRelease           Reason = "BadRelease"
	Downgrade            Reason = "Downgrade"
	LockMismatch         Reason = "LockMismatch"
	LockedBundleChanged  Reason = "LockedBundleChanged"
	MemoryTooLarge       Reason = "MemoryTooLarge"
	ConditionUnknown     Reason = "ConditionUnknown"
	SteeringFailed       Reason = "SteeringFailed"
	ApprovedElsewhere    Reason = "ApprovedElsewhere"
)
