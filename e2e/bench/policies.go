package bench

import (
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/e2e/harness/scenario"
)

// objectsEach is the number of objects in each Policy. There are as many Policies as operators.
const objectsEach = 5

const (
	policyStart = `---
apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata: {namespace: hub, name: %[1]s, annotations: {ran.openshift.io/ztp-deploy-wave: "%[2]d"}}
spec:
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: %[1]s}
      spec:
        object-templates:
`
	policyObject = `        - complianceType: musthave
          objectDefinition:
            apiVersion: v1
            kind: ConfigMap
            metadata: {namespace: %s, name: %s-%d}
            data: {site: north}
`
)

// measurePolicies imports Policies, and has the daemon take them through their waves.
func (c scale) measurePolicies() {
	var text strings.Builder
	for i := range c.operators {
		fmt.Fprintf(&text, policyStart, operatorName(i), 1+i*largeWaves/c.operators)
		for object := range objectsEach {
			fmt.Fprintf(&text, policyObject, namespaceOf(i), operatorName(i), object)
		}
	}
	args := []string{"import", "--into", "-", "--name", rolloutName, c.WriteFile("policies.yaml", text.String())}
	c.measureCommand("import", args...)

	controller := c.RunPolicies()
	c.applyOutput(args...)
	c.Patch(scenario.RolloutObject(rolloutName), "spec: {mode: Enforce}")
	c.measureDaemon("policies_", func() { c.WaitReady(rolloutName) })
	controller.Stop()
}
