// Package receipts keeps the record of what olmwave did to a cluster, which outlives the rollouts.
//
// A crash can lose no receipt. That of an approval or a switch is an annotation in the very patch that makes it, and any
// other is written just before its action. The Keeper gathers both kinds into a few ConfigMaps, many at a time.
package receipts

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/olmwave/olmwave/olm"
)

// Receipt is one thing that olmwave did.
type Receipt struct {
	// ID tells receipts apart. One on an object gets it from that object.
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

	Outcome Outcome `json:"outcome"`
	// Finished is when an approved plan's last CSV succeeded, if that was seen.
	Finished time.Time `json:"finished,omitzero"`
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
}

// Outcome is how an action ended.
type Outcome string

// The outcomes.
const (
	// Installing is an approved plan whose CSVs have yet to succeed.
	Installing Outcome = "Installing"
	Succeeded  Outcome = "Succeeded"
	// Failed is a plan that OLM gave up on, or a write that the API server refused.
	Failed Outcome = "Failed"
	// Unconfirmed is a write that was about to be sent, and whose answer nobody saw.
	Unconfirmed Outcome = "Unconfirmed"
)

// ChannelSwitched is the action of a channel switch.
const ChannelSwitched = "ChannelSwitched"

// maxReceiptSize is far more than a plan for a hundred operators needs.
const maxReceiptSize = 64 << 10

// Text returns the receipt as it is stored.
func (r Receipt) Text() string {
	text, _ := json.Marshal(r) // it has only plain fields
	return string(text)
}

// parse reads a receipt. Anyone who may edit a Subscription can write an annotation, so it may be anything.
func parse(id, text string) (r Receipt, ok bool) {
	ok = len(text) <= maxReceiptSize && json.Unmarshal([]byte(text), &r) == nil && r.Action != "" && !r.At.IsZero()
	r.ID = id
	return r, ok
}

// open reports whether the outcome may still change.
func (r Receipt) open() bool {
	return r.Outcome == Installing || r.Outcome == Failed && len(r.Changes) > 0 && r.Changes[0].CSV != ""
}

// follow brings an approval's outcome up to date. Its ID is its plan's UID.
func (r Receipt) follow(reader *olm.Reader) Receipt {
	if r.isHop() {
		return r.followHop(reader)
	}
	ns := reader.Namespace(r.Namespace)
	i := slices.IndexFunc(ns.Plans, func(p *olm.Plan) bool { return string(p.UID) == r.ID })
	if !r.open() || r.Outcome == Failed && i < 0 {
		return r
	}
	var finished time.Time
	waiting, lost := false, false
	for _, change := range r.Changes {
		switch csv := ns.CSV(change.CSV); {
		case csv != nil && csv.Succeeded():
			finished = slices.MaxFunc([]time.Time{finished, csv.PhaseSince.UTC(), r.At}, time.Time.Compare)
		case replaced(ns, change):
		default:
			waiting, lost = true, lost || csv == nil && i < 0
		}
	}
	switch {
	case i >= 0 && ns.Plans[i].Failed(), lost:
		r.Outcome = Failed
	case waiting:
		r.Outcome = Installing
	default:
		r.Outcome, r.Finished = Succeeded, finished
	}
	return r
}

// replaced reports whether a later release has taken over, which OLM allows only from one that has succeeded.
func replaced(ns *olm.Namespace, change Change) bool {
	newest, approved := ns.CSVs.Newest(change.Package), ns.CSV(change.CSV)
	if newest == nil || newest == approved {
		return false
	}
	target, err := olm.ParseTarget(change.To)
	return approved != nil && ns.CSVs.Successor(approved) != nil || err == nil && !target.Allows(newest.Version)
}

func byTime(a, b Receipt) int { return cmp.Or(a.At.Compare(b.At), strings.Compare(a.ID, b.ID)) }
