package decision

import (
	"fmt"
	"slices"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// HopStarted is the reason of the action that has OLM v1 install another version.
const HopStarted = "HopStarted"

// SetExtensionVersion sets the version of an extension's entry. An extension that has no entry gets one.
func (e Editor) SetExtensionVersion(name, version string) status.Change {
	listed, entry := e.Rollout.Spec.Extensions, olm.Fields{"name": name, "version": version}
	i := slices.IndexFunc(listed, func(x v1alpha1.Extension) bool { return x.Name == name })
	if i < 0 {
		return e.add("extensions", len(listed), entry)
	}
	path := fmt.Sprintf("/spec/extensions/%d", i)
	return e.patch("set in", "extensions", []any{entry}, operation{"test", path + "/name", name}, operation{"add", path + "/version", version})
}

// ForgetExtensionCommand returns the command that drops an extension from what was seen.
func (p *Pass) ForgetExtensionCommand(name string) string {
	return status.Command("olmwave", "forget", p.Rollout.Name, "--extension", name)
}
