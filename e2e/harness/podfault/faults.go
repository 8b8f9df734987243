// Package podfault has operators that their pods keep from running. A real node and the simulated one must give each the same finding.
package podfault

import (
	"github.com/olmwave/olmwave/e2e/harness/catalog"
	"github.com/olmwave/olmwave/e2e/harness/node"
	"github.com/olmwave/olmwave/e2e/harness/scenario"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Fault is an operator at 1.0.0, in a namespace of its name.
type Fault struct {
	Name string
	// Release breaks the operator's bundle.
	Release func(catalog.Bundles) catalog.Bundles
	// Prepare, if set, runs once the namespace exists.
	Prepare func(s *scenario.Scenario, name string)
	// Reason is that of its finding, unless that is OperatorNotReady.
	Reason status.Reason
	// Says is a regular expression for the end of the finding's chain.
	Says string
}

// Behaving returns a Release whose pods have probes, and a behaviour.
func Behaving(behaviour node.Behaviour) func(catalog.Bundles) catalog.Bundles {
	return func(b catalog.Bundles) catalog.Bundles { return b.Inline().Probes().Pods(behaviour) }
}

// OnAnyNode are the faults that the simulated node has too.
var OnAnyNode = []Fault{
	{
		Name: "crash", Release: Behaving(node.Crash),
		Says: `0 of 1 pods ← CrashLoopBackOff ← container manager ends with exit code 1 \(Error\) ← \S+ \S+ ` + node.CrashError,
	},
	{Name: "end", Release: Behaving(node.EndAtOnce), Says: `0 of 1 pods ← CrashLoopBackOff ← container manager ends with exit code 0 \(Completed\)`},
	{
		Name: "start", Release: Behaving(node.FailToStart),
		Says: `0 of 1 pods ← CrashLoopBackOff ← container manager ends with exit code 128 \(StartError\) ← .*stat /manager: no such file or directory.*`,
	},
	{
		Name: "pull", Release: Behaving(node.FailToPull),
		Says: `0 of 1 pods ← ImagePullBackOff ← the node cannot pull registry.test/pull:1.0.0 ← .*not found`,
	},
	{
		Name: "hang", Release: Behaving(node.Hang),
		Says: `0 of 1 pods ← CrashLoopBackOff ← container manager is killed for failing its liveness probe ← Unhealthy: Liveness probe failed: .*deadline exceeded.*`,
	},
	{
		Name: "unready", Release: Behaving(node.NeverReady),
		Says: `container manager runs, but does not become ready ← Unhealthy: Readiness probe failed: HTTP probe failed with statuscode: 500`,
	},
	{
		Name: "held", Prepare: holdVolume,
		Release: func(b catalog.Bundles) catalog.Bundles { return MountingClaim(b).Pods(node.AwaitVolume) },
		Says:    `0 of 1 pods ← ContainerCreating ← FailedAttachVolume: Multi-Attach error for volume "\S+" Volume is already used by pod\(s\) ` + node.VolumeHolder,
	},
}
