package diagnosis

import "github.com/olmwave/olmwave/orchestrator/status"

// Reasons why OLM makes no plan.
const (
	OperatorGroupInvalid          status.Reason = "OperatorGroupInvalid"
	GeneratedSubscriptionDeadlock status.Reason = "GeneratedSubscriptionDeadlock"
	DuplicateSubscription         status.Reason = "DuplicateSubscription"
	UnclaimedCSV                  status.Reason = "UnclaimedCSV"
	CSVMissing                    status.Reason = "CSVMissing"
	CatalogUnreachable            status.Reason = "CatalogUnreachable"
	ChannelNotFound               status.Reason = "ChannelNotFound"
	DependencyUnsatisfiable       status.Reason = "DependencyUnsatisfiable"
	NoUpgradePath                 status.Reason = "NoUpgradePath"
	ResolutionOutdated            status.Reason = "ResolutionOutdated"
	BundleUnpackFailed            status.Reason = "BundleUnpackFailed"
	BundleUnpackSlow              status.Reason = "BundleUnpackSlow"
	SubscriptionOnCopy            status.Reason = "SubscriptionOnCopy"
	BundleDeprecated              status.Reason = "BundleDeprecated"
	PlanTooLarge                  status.Reason = "PlanTooLarge"
	LeftoverHold                  status.Reason = "LeftoverHold"
)

// Reasons why a plan does not complete. What preflight can foresee keeps the reason it has there.
const (
	AwaitingApproval             status.Reason = "AwaitingApproval"
	OutdatedPlan                 status.Reason = "OutdatedPlan"
	EmptyPlan                    status.Reason = "EmptyPlan"
	PlanMissing                  status.Reason = "PlanMissing"
	PlanFailed                   status.Reason = "PlanFailed"
	PlanForbidden                status.Reason = "PlanForbidden"
	ImmutableField               status.Reason = "ImmutableField"
	BundleInvalid                status.Reason = "BundleInvalid"
	ConversionWebhookUnreachable status.Reason = "ConversionWebhookUnreachable"
)

// Reasons why an operator does not come up, or does harm.
const (
	OperatorNotReady   status.Reason = "OperatorNotReady"
	InstallFailed      status.Reason = "InstallFailed"
	LeftAtZero         status.Reason = "LeftAtZero"
	RequirementsNotMet status.Reason = "RequirementsNotMet"
	OwnerConflict      status.Reason = "OwnerConflict"
	ReplacementStuck   status.Reason = "ReplacementStuck"
	WebhookWithoutPods status.Reason = "WebhookWithoutPods"
)

// Unknown is for what no check explains. Its chain ends in OLM's own words.
const Unknown status.Reason = "Unknown"
