// Package receipts keeps the record of what olmwave did to a cluster, which outlives the rollouts.
//
// A receipt is stored as an intent in the daemon's namespace before its write is sent, so that no crash loses it and nobody
// elsewhere can forge it. The Keeper learns how the write went, and moves intents into the pages many at a time.
package receipts

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// Receipt is one thing that olmwave did.
type Receipt struct {
	// ID tells receipts apart. A write that leaves it on its object can be confirmed without its answer.
	ID string    `json:"id,omitempty"`
	At time.Time `json:"at"`
	// Rollout and Generation name the spec that allowed it.
	Rollout    string `json:"rollout"`
	Generation int64  `json:"generation"`
	// Action is the reason of its Event, such as PlanApproved.
	Action    string   `json:"action"`
	Namespace string   `json:"namespace,omitempty"`
	Message   string   `json:"message"`
	Changes   []Change `json:"changes,omitempty"`
	// Plan is the InstallPlan that was approved.
	Plan types.UID `json:"plan,omitempty"`
	// Unverified is set if the receipt was read from an annotation, which others could have written.
	Unverified bool `json:"unverified,omitempty"`

	Outcome Outcome `json:"outcome"`
	// Finished is when an approved plan's last CSV succeeded, if that was seen.
	Finished time.Time `json:"finished,omitzero"`
	// Repeats is set if this is a tally. It counts the like actions from At to Until, which have no receipt of their own.
	Repeats int       `json:"repeats,omitempty"`
	Until   time.Time `json:"until,omitzero"`
}

// Change is what an action did to one operator.
type Change struct {
	Package string `json:"package"`
	// Extension names the ClusterExtension, if the operator is one.
	Extension string `json:"extension,omitempty"`
	// From and To are versions, or for a switch channels.
	From   string `json:"from,omitempty"`
	To     string `json:"to"`
	CSV    string `json:"csv,omitempty"`
	Digest string `json:"digest,omitempty"`
	// Locked is set if the rollout's lock had the bundle.
	Locked bool `json:"locked,omitempty"`
	// Waivers are the checks that were passed over, and Expedited is why it went ahead of its turn.
	Waivers   []string `json:"waivers,omitempty"`
	Expedited string   `json:"expedited,omitempty"`
	// Outcome is that of this release, in a plan. FromOutcome is how the one before it stood at the approval.
	Outcome     Outcome `json:"outcome,omitempty"`
	FromOutcome Outcome `json:"fromOutcome,omitempty"`
}

// Outcome is how an action ended.
type Outcome string

// The outcomes.
const (
	// Installing is a release that has yet to run.
	Installing Outcome = "Installing"
	// Succeeded is a release whose pods were ready, or any other write that was made.
	Succeeded Outcome = "Succeeded"
	// AtZero is a release that was installed without replicas, or scaled to zero before it was seen to run.
	AtZero Outcome = "AtZero"
	// Replaced is a release that a later one took over from before it was seen to run.
	Replaced Outcome = "Replaced"
	// Removed is a release that was deleted or withdrawn before it was seen to run.
	Removed Outcome = "Removed"
	// Failed is a plan that OLM gave up on, or an action of which only the first writes were made.
	Failed Outcome = "Failed"
	// Unconfirmed is a write that was about to be sent, and whose answer nobody saw.
	Unconfirmed Outcome = "Unconfirmed"
	// Repeated is that of a tally of writes that were made.
	Repeated Outcome = "Repeated"
	// NotMade answers an intent whose writes were certainly not made. It leaves no receipt.
	NotMade Outcome = "NotMade"
)

// Actions that the history treats apart.
const (
	ChannelSwitched = "ChannelSwitched"
	ObjectDeleted   = "ObjectDeleted"
	Reinstalled     = "Reinstalled"
)

const (
	// maxReceiptSize is far more than a plan for a hundred operators needs.
	maxReceiptSize = 64 << 10
	// maxName and maxText are in bytes as they are stored, where one character can take six.
	maxName = 256
	maxText = 1200
)

// Text returns the receipt as it is stored.
func (r Receipt) Text() string { return encode(r) }

func encode[T Receipt | string](value T) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it has only plain fields
	return strings.TrimSuffix(text.String(), "\n")
}

// fitted bounds the receipt's size. Names and messages quote what a namespace's editors wrote.
func (r Receipt) fitted() Receipt {
	changes := r.Changes
	r.Message, r.Changes = clip(r.Message, maxText), nil
	// Some is kept free for the outcomes that are added later.
	free := maxReceiptSize*2/3 - len(r.Text())
	for i, c := range changes {
		for _, name := range []*string{&c.Package, &c.From, &c.To, &c.CSV, &c.Digest} {
			*name = clip(*name, maxName)
		}
		c.Expedited, c.Waivers = clip(c.Expedited, maxText), slices.Clone(c.Waivers)
		for j, waiver := range c.Waivers {
			c.Waivers[j] = clip(waiver, maxText)
		}
		free -= len(Receipt{Changes: []Change{c}}.Text()) - len(Receipt{}.Text())
		if free < 0 {
			r.Message += fmt.Sprintf(" (%d more changes did not fit)", len(changes)-i)
			break
		}
		r.Changes = append(r.Changes, c)
	}
	return r
}

// clip shortens text to what takes at most limit bytes once it is stored.
func clip(text string, limit int) string {
	if len(encode(text)) <= limit {
		return text
	}
	size := len(encode("…"))
	for i, char := range text {
		size += len(encode(string(char))) - len(encode(""))
		if size > limit {
			return text[:i] + "…"
		}
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}

// parse reads a stored receipt.
func parse(id, text string) (r Receipt, ok bool) {
	ok = len(text) <= maxReceiptSize && json.Unmarshal([]byte(text), &r) == nil && r.Action != "" && !r.At.IsZero()
	r.ID = id
	return r, ok
}

func byTime(a, b Receipt) int { return cmp.Or(a.At.Compare(b.At), strings.Compare(a.ID, b.ID)) }
