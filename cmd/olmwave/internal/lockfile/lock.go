package lockfile

import (
	"go.yaml.in/yaml/v3"

	"github.com/olmwave/olmwave/orchestrator/api/v1alpha1"
)

// Edit is what locking changes in one rollout.
type Edit struct {
	Rollout string                    `json:"rollout"`
	Lock    []v1alpha1.LockedOperator `json:"lock"`
	// Steer adds steering: WhenNeeded.
	Steer bool `json:"-"`
}

// Apply returns a file with the edit made. In block-style YAML no other line changes. The result is in UTF-8.
func (e Edit) Apply(file []byte) ([]byte, error) {
	return rewrite(file, e.Rollout, setFields("lock", e.additions()))
}

// additions returns the keys that the edit sets. Each bundle has a line of its own, which keeps a review's diff small.
func (e Edit) additions() *yaml.Node {
	lock := &yaml.Node{Kind: yaml.SequenceNode}
	for _, locked := range e.Lock {
		bundles := &yaml.Node{Kind: yaml.SequenceNode}
		for _, b := range locked.Bundles {
			bundle := mapping(yaml.FlowStyle, scalar("csv"), quoted(b.CSV), scalar("version"), scalar(b.Version))
			if b.Digest != "" {
				bundle.Content = append(bundle.Content, scalar("digest"), scalar(b.Digest))
			}
			bundles.Content = append(bundles.Content, bundle)
		}
		lock.Content = append(lock.Content, mapping(0, scalar("namespace"), quoted(locked.Namespace), scalar("package"), quoted(locked.Package), scalar("bundles"), bundles))
	}
	if e.Steer {
		return mapping(0, append(steering(), scalar("lock"), lock)...)
	}
	return mapping(0, scalar("lock"), lock)
}
