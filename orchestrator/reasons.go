package orchestrator

import "github.com/olmwave/olmwave/orchestrator/status"

// Reasons of findings that only a rollout's targets and order can give.
const (
	RolloutInvalid       status.Reason = "RolloutInvalid"
	NamespaceConflict    status.Reason = "NamespaceConflict"
	WaveInvalid          status.Reason = "WaveInvalid"
	WaveMissing          status.Reason = "WaveMissing"
	WaveConflict         status.Reason = "WaveConflict"
	WaveOverdue          status.Reason = "WaveOverdue"
	SubscriptionMissing  status.Reason = "SubscriptionMissing"
	BystanderInPlan      status.Reason = "BystanderInPlan"
	VersionOvershoot     status.Reason = "VersionOvershoot"
	TargetBelowInstalled status.Reason = "TargetBelowInstalled"
	CatalogUnreadable    status.Reason = "CatalogUnreadable"
	CatalogStale         status.Reason = "CatalogStale"
	Downgrade            status.Reason = "Downgrade"
	MemoryTooLarge       status.Reason = "MemoryTooLarge"
	ConditionUnknown     status.Reason = "ConditionUnknown"
	SteeringFailed       status.Reason = "SteeringFailed"
	ApprovedElsewhere    status.Reason = "ApprovedElsewhere"
)
