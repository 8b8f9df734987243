package diagnosis

import (
	"regexp"
	"slices"
	"strings"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/types"
)

// complaint is the resolver's message, for the faults that leave no other trace. Its
// clauses come in any order and their wording varies, so each is picked out by its names.
type complaint string

// resolution returns why OLM last failed to resolve the namespace, or nothing if it did not.
func (sc scene) resolution() complaint {
	c := sc.ns.Subscriptions.Condition(operators.SubscriptionResolutionFailed)
	switch {
	case c == nil:
		return ""
	case c.Message == "":
		return complaint("ResolutionFailed " + c.Reason)
	}
	return complaint(strings.Join(strings.Fields(c.Message), " "))
}

var (
	unreferencedClause = regexp.MustCompile(`clusterserviceversion (\S+) exists and is not referenced`)
	subscriptionClause = regexp.MustCompile(`subscription ([^\s,]+) (?:exists|requires)`)
	samePackageClause  = regexp.MustCompile(`(?:originate from package |in channel "" of package ")([^\s,"]+)`)
	// Installed CSVs are in the channel without a name. The resolver trips over two of them there if another operator requires their package.
	twinsClause      = regexp.MustCompile(`in channel "" of package "[^"]*": (.*)`)
	deprecatedClause = regexp.MustCompile(`bundle (?:\S*/)?(\S+) is deprecated`)
	sameAPIClause    = regexp.MustCompile(` provide (\w+ \([^)]+\))`)
	notFoundClause   = regexp.MustCompile(`no operators found (?:from catalog (\S+) |with name (\S+) )?(?:in channel (\S+) )?` +
		`(?:(?:in|of) package (\S+) )?[^,]*?subscription ([^\s,]+)`)
	requirementClause = regexp.MustCompile(`bundle (\S+) requires an operator (providing an API with group: [^,]*, version: [^,]*, kind: [^,]+|[^,]+)` +
		`|([^\s/]+) has a dependency without any candidates`)
	brokenChannelClause = regexp.MustCompile(`in channel "([^"]+)" of package "([^"]*)"`)
	catalogClause       = regexp.MustCompile(`catalogsource ([a-z0-9-]+)/([a-z0-9.-]+)`)
	// Older releases put the name before the namespace.
	olderCatalogClause = regexp.MustCompile(`resolver cache from source ([a-z0-9.-]+)/([a-z0-9-]+)`)

	plainRequirement = strings.NewReplacer("with package: ", "", " and with version in range:", "", "providing an API", "an API")
)

// all returns the first group of each match, in order of name.
func (c complaint) all(clause *regexp.Regexp) (found []string) {
	for _, match := range clause.FindAllStringSubmatch(string(c), -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// unreferenced returns the CSVs that no Subscription claimed.
func (c complaint) unreferenced() []string { return c.all(unreferencedClause) }

// twins returns the CSVs of one package that were installed side by side.
func (c complaint) twins() []string {
	return strings.Fields(strings.NewReplacer(",", " ", "...", " ").Replace(strings.Join(c.all(twinsClause), " ")))
}

// catalogs returns the catalogs that could not be read.
func (c complaint) catalogs() (found []types.NamespacedName) {
	for _, match := range catalogClause.FindAllStringSubmatch(string(c), -1) {
		found = append(found, types.NamespacedName{Namespace: match[1], Name: match[2]})
	}
	for _, match := range olderCatalogClause.FindAllStringSubmatch(string(c), -1) {
		found = append(found, types.NamespacedName{Namespace: match[2], Name: match[1]})
	}
	return found
}

// absence is what a Subscription asked for in vain. The fields that OLM did not get to are empty.
type absence struct{ subscription, catalog, pkg, channel, csv string }

func (c complaint) absences() (found []absence) {
	for _, m := range notFoundClause.FindAllStringSubmatch(string(c), -1) {
		found = append(found, absence{catalog: m[1], csv: m[2], channel: m[3], pkg: m[4], subscription: m[5]})
	}
	return found
}

// need is a requirement of a bundle that is part of the conflict.
type need struct{ csv, what string }

func (c complaint) needs() (found []need) {
	for _, m := range requirementClause.FindAllStringSubmatch(string(c), -1) {
		if m[1] != "" {
			found = append(found, need{m[1], plainRequirement.Replace(m[2])})
		} else {
			found = append(found, need{m[3], "an operator"})
		}
	}
	slices.SortFunc(found, func(a, b need) int { return strings.Compare(a.csv+a.what, b.csv+b.what) })
	return found
}

// offers reports whether a CSV is among the candidates that the resolver had for a Subscription.
func (c complaint) offers(subscription, csv string) bool {
	_, rest, _ := strings.Cut(string(c), "subscription "+subscription+" requires ")
	for word := range strings.FieldsSeq(strings.TrimPrefix(rest, "at least one of ")) {
		if strings.HasSuffix(strings.TrimSuffix(word, ","), "/"+csv) {
			return true
		}
		if word != "or" && !strings.Contains(word, "/") {
			break
		}
	}
	return false
}
