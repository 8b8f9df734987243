package resolver

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/operator-framework/operator-registry/pkg/api"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	"github.com/olmwave/olmwave/olm"
)

// draws is how often OLM is asked for an answer that it has yet to give. It takes Subscriptions
// in the order of a Go map, so where they compete it has several answers.
const draws = 60

// answers asks OLM until it gives a wanted answer, and returns all that it gave.
func (q *question) answers(t *testing.T, wanted answer) (given []answer) {
	ask := q.olmResolver(t)
	for len(given) < draws && !slices.Contains(given, wanted) {
		given = append(given, ask())
	}
	slices.Sort(given)
	return slices.Compact(given)
}

// compare returns olmwave's answer, which must not depend on how it has read the catalogs, and OLM's.
func (q *question) compare(t *testing.T, about string) (ours answer, theirs []answer) {
	t.Helper()
	ours = q.ours(t, func(s *source) *olm.Catalog { return s.served })
	require.Equal(t, ours, q.ours(t, func(s *source) *olm.Catalog { return s.rendered }), "%s, as a file:\n%s", about, q)
	return ours, q.answers(t, ours)
}

// withOnly returns the question with every bundle prohibited that is in none of some answers.
func (q *question) withOnly(answers ...answer) *question {
	narrowed := *q
	narrowed.sources = nil
	for _, s := range q.sources {
		fewer := *s
		fewer.bundles = nil
		for _, b := range s.bundles {
			line := fmt.Sprintf("%q", q.line(b.GetPackageName(), b.GetCsvName(), b.GetChannelName(), s.NamespacedName))
			if !slices.ContainsFunc(answers, func(a answer) bool { return strings.Contains(string(a), line) }) {
				b = proto.CloneOf(b)
				b.Properties = append(b.Properties, &api.Property{Type: "olm.deprecated", Value: "{}"})
			}
			fewer.bundles = append(fewer.bundles, b)
		}
		narrowed.sources = append(narrowed.sources, &fewer)
	}
	return &narrowed
}
