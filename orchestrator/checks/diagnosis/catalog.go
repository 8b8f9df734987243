package diagnosis

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	operators "github.com/operator-framework/api/pkg/operators/v1alpha1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// channelNotFound finds a Subscription that names a catalog, package, channel or startingCSV that is not there.
func channelNotFound(e *namespaceDiagnosis) {
	for _, gone := range e.resolution().absences() {
		sub := e.subscriptionNamed(gone.subscription)
		if sub == nil || !gone.describes(sub) {
			continue
		}
		f := Fault{Definite: true, Grace: cacheLag, Finding: status.Finding{Reason: ChannelNotFound, Package: sub.Package, Since: changed(sub)}}
		var cause string
		elsewhere := func(restore string) func(*status.Finding) {
			return func(finding *status.Finding) { finding.Remedy = anotherCatalog(e.scene, sub, restore) }
		}
		switch source := e.r.CatalogSource(sub.Catalog); {
		case gone.catalog != "" && source != nil:
			f.Definite = false // it may be newer than OLM's answer
			cause, f.explain = fmt.Sprintf("catalog %s is empty, or is in neither this namespace nor OLM's global one", sub.Catalog), elsewhere("see what the catalog serves")
		case gone.catalog != "":
			cause, f.explain = fmt.Sprintf("OLM finds no catalog %s", sub.Catalog), elsewhere("restore the catalog")
		case gone.csv != "":
			cause, f.Remedy = fmt.Sprintf("channel %s has no %s, which is its startingCSV", gone.channel, gone.csv), DropStartingCSV(sub)
		case gone.channel != "":
			cause = fmt.Sprintf("%s has no channel %s in catalog %s", sub.Package, gone.channel, sub.Catalog)
			f.explain = func(finding *status.Finding) {
				o := e.offer(sub)
				finding.Remedy = o.anyChannel()
				if len(o.channels()) > 0 {
					finding.Chain = status.Chain(finding.Chain, "the catalog offers "+strings.Join(o.channels(), ", "))
				}
			}
		case gone.pkg != "" && e.ns.CSVs.Newest(sub.Package) != nil:
			// It was installed by that name, so the name is not wrong.
			cause = status.Chain(fmt.Sprintf("catalog %s has no package %s", sub.Catalog, sub.Package), "it has left the catalog since it was installed")
			f.Withdrawn, f.explain = true, func(finding *status.Finding) { finding.Remedy = packageWithdrawn(e.scene, sub) }
		case gone.pkg != "":
			cause, f.explain = fmt.Sprintf("catalog %s has no package %s", sub.Catalog, sub.Package), elsewhere("correct spec.name")
		default:
			cause = fmt.Sprintf("catalog %s has nothing that it asks for", sub.Catalog)
			f.Remedy = status.Refer(status.Owner, "correct spec.name, spec.channel or spec.startingCSV of Subscription "+sub.Name)
		}
		f.Chain = status.Chain("nothing matches Subscription "+sub.Name, cause)
		e.reportBlocking(f)
	}
}

// DropStartingCSV is the remedy for a startingCSV that cannot be installed.
func DropStartingCSV(sub *olm.Subscription) status.Remedy {
	return status.Fix("remove spec.startingCSV, or raise it to a version that can be installed", "without it, OLM starts at the channel's head", remedy.SetSpec(sub, olm.Fields{"startingCSV": nil}))
}

// targeted reports whether OLM says, on a Subscription itself, that the catalog which it names is in a state.
func targeted(sub *olm.Subscription, state string) bool {
	c := sub.Condition(operators.SubscriptionCatalogSourcesUnhealthy)
	return c != nil && mentions(c.Message, fmt.Sprintf("targeted catalogsource %s %s", sub.Catalog, state))
}

// catalogMissing finds a Subscription whose catalog is not there, before or without any complaint from the resolver.
func catalogMissing(e *namespaceDiagnosis) {
	for _, sub := range e.ns.Subscriptions {
		outOfSight := e.r.CatalogSource(sub.Catalog) != nil
		// With no catalog at all in sight, OLM names none.
		c := sub.Condition(operators.SubscriptionCatalogSourcesUnhealthy)
		if (!targeted(sub, "missing") && (c == nil || c.Reason != operators.NoCatalogSourcesFound)) || e.isExplained(sub.Package) {
			continue
		}
		cause := fmt.Sprintf("its CatalogSource %s is missing", sub.Catalog)
		if outOfSight {
			cause = fmt.Sprintf("its CatalogSource %s is in neither this namespace nor OLM's global one", sub.Catalog)
		}
		e.reportBlocking(Fault{
			Definite: !outOfSight, Grace: catalogRestart,
			Finding: status.Finding{
				Reason: ChannelNotFound, Package: sub.Package, Since: changed(sub), Chain: status.Chain("nothing matches Subscription "+sub.Name, cause),
			},
			explain: func(finding *status.Finding) { finding.Remedy = anotherCatalog(e.scene, sub, "restore the catalog") },
		})
	}
}

// describes reports whether the Subscription still asks for what OLM could not find.
func (a absence) describes(sub *olm.Subscription) bool {
	return cmp.Or(a.catalog, sub.Catalog.Name) == sub.Catalog.Name && cmp.Or(a.pkg, sub.Package) == sub.Package &&
		cmp.Or(a.channel, sub.Channel) == sub.Channel && cmp.Or(a.csv, sub.StartingCSV) == sub.StartingCSV
}

func (sc scene) subscriptionNamed(name string) *olm.Subscription {
	return first(sc.ns.Subscriptions, func(s *olm.Subscription) bool { return s.Name == name })
}

// catalogRestart is how long a catalog's pod may take to come back, as it does whenever its image is updated.
const catalogRestart = 2 * time.Minute

// catalogUnreachable finds catalogs that OLM cannot read. It resolves nothing without all those in
// sight, even ones that nobody uses. The fault is the catalog's, so it is the same from every namespace.
func catalogUnreachable(e *namespaceDiagnosis) {
	blamed := e.resolution().catalogs()
	suspects := slices.Clone(blamed)
	for _, sub := range e.ns.Subscriptions {
		suspects = append(suspects, sub.Catalog)
		if targeted(sub, "unhealthy") && sub.CurrentCSV == "" {
			blamed = append(blamed, sub.Catalog)
		}
	}
	for _, source := range e.ns.Catalogs {
		suspects = append(suspects, types.NamespacedName{Namespace: source.Namespace, Name: source.Name})
	}
	slices.SortFunc(suspects, func(a, b types.NamespacedName) int {
		return cmp.Or(strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Name, b.Name))
	})
	for _, name := range slices.Compact(suspects) {
		source, isBlamed := e.r.CatalogSource(name), slices.Contains(blamed, name)
		down := source != nil && source.State != "READY" && (isBlamed || source.State == "TRANSIENT_FAILURE" || source.Message != "")
		// A complaint that the catalog does not bear out gives way to any other fault.
		if !down && (!isBlamed || e.blocked || deleted(e.scene, name)) {
			continue
		}
		f := Fault{Definite: isBlamed && (down || source == nil), Grace: catalogRestart, Finding: status.Finding{
			Reason: CatalogUnreachable, Namespace: name.Namespace, Object: "CatalogSource " + name.String(), Since: e.lastChange(),
			Chain:  "OLM cannot read catalog " + name.String(),
			Remedy: status.Refer(status.Platform, "repair the catalog, or delete it if nothing uses it: "+status.Kubectl(name.Namespace).Line("describe", "catalogsource", name.Name)),
		}}
		if down {
			f.Since = latest(source.CreationTimestamp.Time, source.StateSince)
			if source.State != "" {
				f.Chain = status.Chain(f.Chain, fmt.Sprintf("its connection to %s is in state %s", cmp.Or(source.Address, "it"), source.State))
			}
			f.Chain = status.Chain(f.Chain, quote(source.Message))
			f.explain = func(finding *status.Finding) { explainCatalog(e.scene, source, finding) }
		} else {
			f.Chain, f.Remedy = status.Chain(f.Chain, quote(string(e.resolution()))), lookAgain(e.ns).After(status.Platform, "repair the catalog, or delete it if nothing uses it")
		}
		if !isBlamed && !slices.ContainsFunc(e.ns.Subscriptions, func(s *olm.Subscription) bool { return mayAwait(e, s, name) }) {
			f.Severity = status.Warning // OLM goes on with what it has cached, for a while
			e.report(f)
			continue
		}
		e.reportBlocking(f)
	}
}

// deleted reports whether a catalog is known to be gone. A dump of one namespace says nothing of the global one's.
func deleted(s scene, name types.NamespacedName) bool {
	if s.r.CatalogSource(name) != nil {
		return false
	}
	listed := slices.ContainsFunc(s.ns.Subscriptions, func(sub *olm.Subscription) bool { return slices.Contains(sub.Visible, name) })
	known := s.r.Knows(olm.CatalogSources) && (!s.r.Offline() || name.Namespace == s.ns.Name || len(s.r.Namespace(name.Namespace).Catalogs) > 0)
	return known || (!listed && slices.ContainsFunc(s.ns.Subscriptions, func(sub *olm.Subscription) bool { return len(sub.Visible) > 0 }))
}

// catalogPort is where a catalog's pod serves.
const catalogPort = 50051

// explainCatalog follows a catalog that is down to its pod, its Service and the NetworkPolicies before them.
func explainCatalog(s scene, source *olm.CatalogSource, f *status.Finding) {
	const label = "olm.catalogSource"
	w, selector := s.workloadsIn(source.Namespace), label+"="+source.Name
	found, _ := w.pods(selector)
	ready := first(found, func(p *pod) bool { return p.ready })
	switch {
	case mentions(source.Message, "violates PodSecurity"):
		f.Remedy = status.Fix("run its pod as the namespace's security level demands", "a catalog image that an old opm built cannot run that way",
			status.Kubectl(source.Namespace).Set("catalogsource", source.Name, olm.Fields{"spec": olm.Fields{"grpcPodConfig": olm.Fields{"securityContextConfig": "restricted"}}}))
	case ready == nil:
		f.Chain = status.Chain(f.Chain, w.podTrouble(selector))
	case len(w.isolating(ready, catalogPort)) > 0:
		f.Chain = status.Chain(f.Chain, isolation(w.isolating(ready, catalogPort)))
		f.Remedy = status.Fix("open the catalog's port with a NetworkPolicy", "every pod in the cluster can then read the catalog", status.Create(
			"apiVersion: networking.k8s.io/v1", "kind: NetworkPolicy", fmt.Sprintf("metadata: {namespace: %q, name: %q}", source.Namespace, source.Name+"-grpc"),
			fmt.Sprintf("spec: {podSelector: {matchLabels: {%s: %q}}, ingress: [{ports: [{port: %d}]}]}", label, source.Name, catalogPort)))
	default:
		f.Chain = status.Chain(f.Chain, cmp.Or(w.serviceTrouble(source.Name), "its pod is ready, so something between it and OLM is in the way"))
		f.Remedy = status.Refer(status.Platform, "look for a NetworkPolicy in the catalog's namespace or in OLM's, a proxy, or a fault of the cluster's DNS")
	}
}

// mayAwait reports whether a catalog that is down may be why a Subscription has no plan. OLM says so only once its own read has timed out.
func mayAwait(e *namespaceDiagnosis, sub *olm.Subscription, catalog types.NamespacedName) bool {
	if sub.CurrentCSV != "" {
		return false
	}
	hasOtherCause := e.blocked || e.resolution() != "" || sub.Condition(operators.SubscriptionBundleUnpacking) != nil
	return sub.Catalog == catalog || (sub.InstalledCSV == "" && !hasOtherCause)
}
