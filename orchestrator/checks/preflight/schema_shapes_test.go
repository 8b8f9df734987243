package preflight_test

import (
	"strings"
	"testing"
)

// TestALargeBundlesShapes has what generated CRDs have and small ones lack: enumerations, lists, maps, free-form fields, and a further CRD.
func TestALargeBundlesShapes(t *testing.T) {
	const fields = `size: {type: integer}, mode: {type: string, default: Fast, enum: [Fast, Safe]},
        disks: {type: array, items: {type: object, required: [name], properties: {name: {type: string, pattern: '^[a-z]+$'}}}},
        limits: {type: object, additionalProperties: {anyOf: [{type: integer}, {type: string}], x-kubernetes-int-or-string: true}},
        extra: {type: object, x-kubernetes-preserve-unknown-fields: true}`
	w := healthy().with(nextCRD, "size: {type: integer}", fields).
		with("gadget", "size: 9", "size: 9, mode: Safe, disks: [{name: a}], limits: {cpu: 1, memory: 1Gi}, extra: {any: [thing]}").
		plus("bundle/new-crd", strings.NewReplacer("gadgets", "gizmos", "Gadget", "Gizmo").Replace(healthy()[nextCRD]))
	for want, w := range map[string]world{
		"": w,
		"error SchemaIncompatible: spec.mode should be one of":      w.with("gadget", "Safe", "Slow"),
		"error SchemaIncompatible: spec.disks[0].name should match": w.with("gadget", "name: a}", "name: A}"),
		"error SchemaIncompatible: spec.limits.cpu":                 w.with("gadget", "cpu: 1", "cpu: [1]"),
	} {
		requireFinding(t, want, check(w.reader(t, zipped, nil)))
	}
}
