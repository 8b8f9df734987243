package simulation

import (
	"encoding/json"
	"fmt"
)

// Pool is how a rollout writes a ConfigMap that its first wave pauses and its last wave takes over.
type Pool string

// The pools. The last wave unpauses the first two, and deletes the third.
const (
	NoPool         Pool = ""
	PoolInFiles    Pool = "files"
	PoolInPolicies Pool = "policies"
	PoolRemoved    Pool = "removed"
)

func poolName(rollout int) string { return rolloutName(rollout) + "-pool" }

func (r *run) declarePool(i int, files map[string]string) {
	pool, lastType := r.Rollouts[i].Pool, "musthave"
	if pool == NoPool {
		return
	}
	const lastWave = maxWaves - 1
	first := manifest("v1", "ConfigMap", daemonNamespace, poolName(i), 0, "data", map[string]string{"paused": "true", "size": "3"})
	last := manifest("v1", "ConfigMap", daemonNamespace, poolName(i), lastWave, "data", map[string]string{"paused": "false"})
	if pool == PoolRemoved {
		lastType = "mustnothave"
	}
	if pool == PoolInPolicies {
		first = inPolicy(0, "musthave", first)
	}
	if pool != PoolInFiles {
		last = inPolicy(lastWave, lastType, last)
	}
	files["pool-first.json"], files["pool-last.json"] = first, last
}

func inPolicy(wave int, complianceType, object string) string {
	templates := fmt.Sprintf(`{"object-templates": [{"complianceType": %q, "objectDefinition": %s}]}`, complianceType, object)
	return manifest("policy.open-cluster-management.io/v1", "ConfigurationPolicy", "", fmt.Sprint("wave", wave), wave, "spec", json.RawMessage(templates))
}
