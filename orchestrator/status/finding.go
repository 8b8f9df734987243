package status

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"k8s.io/utils/ptr"

	"github.com/olmwave/olmwave/olm"
)

// Reason is the stable name of a kind of finding. Each has a runbook section.
type Reason string

// Severity says whether a finding stops due work.
type Severity string

// The severities.
const (
	// Error means that due work cannot go on. The rollout is stalled.
	Error Severity = "error"
	// Warning means that someone should know, but nothing that is due waits for them.
	Warning Severity = "warning"
)

// ErrorIf returns Error if due work waits for a fault, and otherwise Warning.
func ErrorIf(due bool) Severity {
	if due {
		return Error
	}
	return Warning
}

// Timestamp spells a time as reports do.
func Timestamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// Finding is one fault, placed on its culprit.
type Finding struct {
	Reason   Reason   `json:"reason"`
	Severity Severity `json:"severity"`
	// Namespace and Package are the operator at fault, where there is one.
	Namespace string `json:"namespace"`
	Package   string `json:"package"`
	// Extension names the ClusterExtension, if the operator is one.
	Extension string `json:"extension,omitempty"`
	// Object is what is at fault when that is no operator, such as "CatalogSource olm/community".
	Object string `json:"object,omitempty"`
	// Wave is the earliest wave that the fault holds up.
	Wave *int32 `json:"wave,omitempty"`
	// Blocks lists the other packages that cannot move because of the fault.
	Blocks []string  `json:"blocks"`
	Since  time.Time `json:"since"`
	// Serving says which release of a stuck operator is at work, or that none is, where that is known.
	Serving string `json:"serving,omitempty"`
	// Chain leads from the symptom to the root cause.
	Chain string `json:"chain"`
	Remedy
}

// Key tells findings apart, and stays the same while a fault lasts.
func (f Finding) Key() string {
	return string(f.Reason) + "/" + f.Namespace + "/" + f.Package + "/" + f.Object + f.Extension
}

// Subject names what is at fault, for people.
func (f Finding) Subject() string {
	if f.Extension != "" {
		return olm.ExtensionName(f.Extension)
	}
	if f.Package == "" && f.Object != "" {
		return f.Object
	}
	return strings.Trim(f.Namespace+"/"+f.Package, "/")
}

// SortFindings puts errors first, and then orders by wave and culprit.
func SortFindings(findings []Finding) {
	slices.SortFunc(findings, func(a, b Finding) int {
		return cmp.Or(
			cmp.Compare(a.Severity, b.Severity), cmp.Compare(ptr.Deref(a.Wave, math.MinInt32), ptr.Deref(b.Wave, math.MinInt32)),
			strings.Compare(a.Subject(), b.Subject()), strings.Compare(a.Key(), b.Key()),
		)
	})
}

// Because stands between the links of a chain.
const Because = " ← "

// Chain joins links, each the cause of the one before. Empty ones are left out.
func Chain(links ...string) string {
	var kept []string
	for _, link := range links {
		if link != "" {
			kept = append(kept, link)
		}
	}
	return strings.Join(kept, Because)
}

// Plain makes text from a cluster or a file safe for one line of a terminal.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
