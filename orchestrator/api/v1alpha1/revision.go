package v1alpha1

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// RevisionAnnotation names a revision of a rollout and its ConfigMaps. The rollout's status repeats it.
const RevisionAnnotation = "olmwave.io/revision"

// Echo says what a status is about, for those who deliver a rollout from elsewhere and cannot know its generation.
type Echo struct {
	// The value of the annotation `olmwave.io/revision` that this status describes.
	Revision string `json:"revision,omitempty"`
	// With a revision, a digest of the spec that this status describes. It shows a hub that the spec was edited.
	SpecDigest string `json:"specDigest,omitempty"`
}

// Echo returns what a status has to say about the rollout as it is now.
func (r *OperatorRollout) Echo() Echo {
	revision := r.Annotations[RevisionAnnotation]
	if revision == "" {
		return Echo{}
	}
	return Echo{Revision: revision, SpecDigest: r.Spec.Digest()}
}

// Digest is the same for two specs that differ at most in being paused. A hub and a daemon of different releases must agree on it.
func (s *Spec) Digest() string {
	running := *s
	running.Paused = false
	encoded, _ := json.Marshal(running) // it came from JSON
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:8])
}

// MainFinding is the finding that a stalled rollout's conditions tell of.
type MainFinding struct {
	// The name of the finding.
	Reason string `json:"reason"`
	// The operator or object that is at fault.
	Subject string `json:"subject"`
	// What to do about it.
	Remedy string `json:"remedy"`
}
