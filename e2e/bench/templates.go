package bench

import (
	"fmt"
	"strings"

	"github.com/olmwave/olmwave/e2e/scenario"
)

// templatesEach is the number of objects in each Policy. There are as many Policies as operators.
const templatesEach = 5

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
	templatedObject = `        - complianceType: musthave
          objectDefinition:
            apiVersion: v1
            kind: ConfigMap
            metadata: {namespace: %s, name: %s-%d}
            data: {site: '{{ fromConfigMap "default" "site" "name" | upper }}'}
`
)

// measureTemplates imports Policies whose every object has a template, and has the daemon enforce them.
func (c scale) measureTemplates() {
	var text strings.Builder
	for i := range c.operators {
		fmt.Fprintf(&text, policyStart, operatorName(i), 1+i*largeWaves/c.operators)
		for object := range templatesEach {
			fmt.Fprintf(&text, templatedObject, namespaceOf(i), operatorName(i), object)
		}
	}
	args := []string{"import", "--name", rolloutName, c.WriteFile("policies.yaml", text.String())}
	c.measureCommand("import", args...)

	c.Apply("{apiVersion: v1, kind: ConfigMap, metadata: {namespace: default, name: site}, data: {name: north}}")
	c.applyOutput(args...)
	c.Patch(scenario.RolloutObject(rolloutName), "spec: {mode: Enforce}")
	c.measureDaemon("templates_", func() { c.WaitReady(rolloutName) })
}
