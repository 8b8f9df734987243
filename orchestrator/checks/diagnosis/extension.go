package diagnosis

import (
	"cmp"
	"errors"
	"regexp"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/olmwave/olmwave/olm"
	"github.com/olmwave/olmwave/orchestrator/checks/preflight"
	"github.com/olmwave/olmwave/orchestrator/status"
)

// Reasons that only OLM v1 gives. It shows nearly all faults as Retrying, so they are told apart by its message and by the objects.
const (
	ExtensionNotReconciled status.Reason = "ExtensionNotReconciled"
	PackageNotFound        status.Reason = "PackageNotFound"
	VersionNotFound        status.Reason = "VersionNotFound"
	BundleNotFound         status.Reason = "BundleNotFound"
	CatalogAmbiguous       status.Reason = "CatalogAmbiguous"
	InstallerMissing       status.Reason = "InstallerMissing"
	InstallerForbidden     status.Reason = "InstallerForbidden"
	CRDUpgradeUnsafe       status.Reason = "CRDUpgradeUnsafe"
)

const (
	clusterWide     = status.Kubectl("")
	extensions      = "clusterextension"
	clusterCatalogs = "clustercatalog"
	// retryGrace lets OLM try again after the rest of what was applied with an extension has arrived.
	retryGrace = 10 * time.Second
)

// extensionDiagnosis is the diagnosis of one extension.
type extensionDiagnosis struct {
	*olm.Extension
	r   *olm.Reader
	now time.Time
}

// failures are tried in order on OLM's message. Each gets what its pattern has captured.
var failures = []struct {
	pattern lazyPattern
	explain func(e extensionDiagnosis, captured []string) Fault
}{
	{lazily(`service account "[^"]*" not found|missing ServiceAccount`), installerMissing},
	{lazily(`error getting package "[^"]*" from catalog "([^"]+)"`), catalogInTheWay},
	{lazily(`in multiple catalogs with the same priority \[([^]]*)]`), catalogAmbiguous},
	{lazily(`no bundles found for package`), noBundleFound},
	{lazily(`unsupported bundle|has a dependency declared|do not support target|unsupported resource|does not support`), bundleUnsupported},
	{lazily(`validating upgrade for CRD "([^"]+)"|CustomResourceDefinition (\S+) failed upgrade safety`), crdUpgradeUnsafe},
	{lazily(`(\w+) '([^']+)' already exists in namespace '([^']*)'|(\w+) "([^"]+)" in namespace "([^"]*)" exists and cannot be imported`), ownedByAnother},
	{lazily(`cannot \w+ resource "|RBAC permissions not currently held|pre-authorization failed|can't set finalizers`), installerForbidden},
	{lazily(`error (creating image source|copying image|getting manifest|parsing image reference)|error resolving canonical`), bundleNotPulled},
}

// lazyPattern is compiled when a fault first needs it, which spares most daemons the memory.
type lazyPattern func() *regexp.Regexp

func lazily(pattern string) lazyPattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Extension returns what keeps an extension from running what its spec asks for, or nil.
func Extension(r *olm.Reader, extension *olm.Extension, now time.Time) *Fault {
	e := extensionDiagnosis{extension, r, now}
	var f Fault
	switch {
	case e.DeletionTimestamp != nil:
		return nil
	case !e.Observed():
		f = e.notReconciled()
	case e.Failure() != "":
		f = e.failure()
	}
	// An extension that cannot be resolved may also be down, which matters more.
	if e.Observed() && e.Installed != nil && !e.FailsToApply() && (f.Reason == "" || e.AtRest()) {
		if unready, found := e.notReady(); found {
			f = unready
		}
	}
	if f.Reason == "" {
		return nil
	}
	f.Finding = About(extension, f.Finding)
	f.Severity, f.Work, f.Grace = status.Error, e.Version+"/"+string(f.Reason), retryGrace
	if f.Since.IsZero() {
		f.Since = latest(e.EditedAt, e.Progressing.LastTransitionTime.Time)
	}
	return &f
}

// About makes a finding one about an extension.
func About(e *olm.Extension, f status.Finding) status.Finding {
	f.Extension, f.Namespace, f.Package = e.Name, e.InstallNamespace, e.Package
	return f
}

func definite(reason status.Reason, remedy status.Remedy, links ...string) Fault {
	return Fault{Definite: true, Finding: status.Finding{Reason: reason, Chain: status.Chain(links...), Remedy: remedy}}
}

func (e extensionDiagnosis) notReconciled() Fault {
	return Fault{Finding: status.Finding{
		Reason: ExtensionNotReconciled, Chain: status.Chain(e.symptom(), "OLM v1 has not acted on its latest spec"),
		Remedy: status.Refer(status.Platform, "see whether operator-controller runs, and read its log: "+
			clusterWide.Line("get", "pods", "--all-namespaces", "-l", "control-plane=operator-controller-controller-manager")),
	}}
}

func (e extensionDiagnosis) failure() Fault {
	f := Fault{Finding: status.Finding{
		Reason: Unknown, Chain: quote(e.Failure()), Remedy: status.Refer(status.Platform, "see what OLM says: "+clusterWide.Line("describe", extensions, e.Name)),
	}}
	for _, known := range failures {
		if captured := known.pattern().FindStringSubmatch(e.Failure()); captured != nil {
			f = known.explain(e, captured[1:])
			break
		}
	}
	f.Chain = status.Chain(e.symptom(), f.Chain)
	return f
}

func (e extensionDiagnosis) symptom() string {
	switch {
	case e.AtRest(), e.InstalledCondition.Status == metav1.ConditionUnknown:
		return e.Package + " is not reconciled"
	case e.Installed == nil:
		return e.Package + " is not installed"
	}
	return e.Installed.String() + " is not upgraded to " + cmp.Or(e.Version, "the latest version")
}

func installerMissing(e extensionDiagnosis, _ []string) Fault {
	return definite(InstallerMissing,
		status.Fix("create it, and grant it the rights to manage what the bundle holds", "OLM installs the extension once the account has those rights",
			status.Kubectl(e.InstallNamespace).Run("create", "serviceaccount", e.ServiceAccount)),
		"the ServiceAccount "+e.InstallNamespace+"/"+e.ServiceAccount+", which OLM installs it with, does not exist")
}

func installerForbidden(e extensionDiagnosis, _ []string) Fault {
	return definite(InstallerForbidden, status.Refer(status.Platform, "grant what the message names to that ServiceAccount; OLM tries again by itself"),
		"the ServiceAccount "+e.InstallNamespace+"/"+e.ServiceAccount+" lacks a right", quote(e.Failure()))
}

func bundleUnsupported(e extensionDiagnosis, _ []string) Fault {
	return definite(preflight.BundleUnsupported, status.Refer(status.Publisher, "choose a version that OLM v1 can install, or install the operator with a Subscription"),
		"OLM v1 does not support the bundle", quote(e.Failure()))
}

func crdUpgradeUnsafe(e extensionDiagnosis, captured []string) Fault {
	off := olm.Fields{"spec": olm.Fields{"install": olm.Fields{"preflight": olm.Fields{"crdUpgradeSafety": olm.Fields{"enforcement": "None"}}}}}
	return definite(CRDUpgradeUnsafe,
		status.Fix("if no stored object relies on what changes, switch OLM's check off", "objects of that CRD may lose fields or become invalid, also in later upgrades until you set Strict again",
			clusterWide.Set(extensions, e.Name, off)).Or("wait for a release that keeps the CRD compatible"),
		"the bundle changes the CRD "+cmp.Or(captured...)+" in a way that OLM finds unsafe", quote(e.Failure()))
}

func ownedByAnother(e extensionDiagnosis, captured []string) Fault {
	if captured[0] == "" {
		captured = captured[3:]
	}
	kind, name, namespace := captured[0], captured[1], captured[2]
	cause := "the bundle's " + kind + " " + name + " exists already, and belongs to something else"
	if rival := e.rival(); rival != "" {
		cause = status.Chain(cause, rival+" installs the same package")
	}
	return definite(OwnerConflict, status.Refer(status.Owner, "see whose it is, and keep only one of the two; deleting a CRD deletes all its objects: "+
		status.Kubectl(namespace).Line("get", kind, name, "--show-labels")), cause)
}

// rival names another installation of the extension's package, or nothing.
func (e extensionDiagnosis) rival() string {
	all, _ := e.r.Extensions()
	if other := first(all, func(other *olm.Extension) bool { return other.Package == e.Package && other.Name != e.Name }); other != nil {
		return other.String()
	}
	for _, ns := range e.r.Namespaces() {
		if sub := ns.Subscription(e.Package); sub != nil {
			return "Subscription " + ns.Name + "/" + sub.Name
		}
	}
	return ""
}

// bundleNotPulled is not definite, since registries come back.
func bundleNotPulled(e extensionDiagnosis, _ []string) Fault {
	f := definite(BundleUnpackFailed, status.Refer(status.Platform, "mirror the bundle's image, or correct the pull secret; OLM tries again by itself"),
		"the bundle's image cannot be pulled", quote(e.Failure()))
	f.Definite = false
	return f
}

// notReady finds an extension that is installed and does not run, which OLM v1 does not notice.
func (e extensionDiagnosis) notReady() (Fault, bool) {
	deployments, _ := e.r.ExtensionDeployments(e.Extension)
	d := olm.Unready(deployments)
	if d == nil {
		return Fault{}, false
	}
	f := Fault{Definite: deadlineExceeded(d) != "", Finding: status.Finding{
		Reason: OperatorNotReady, Since: olm.LastMoved(d),
		Chain: status.Chain(e.Installed.String()+" is installed, but not ready", "its Deployment "+d.Name+" "+podCount(d)),
	}}
	f.explain = func(finding *status.Finding) {
		cause := workloads{e.r, e.InstallNamespace, e.now}.deploymentTrouble(d)
		finding.Chain = status.Chain(finding.Chain, cause)
		finding.Remedy = status.Refer(status.Platform, "get its pods to run: "+
			status.Kubectl(e.InstallNamespace).Line("describe", "pods", "-l", metav1.FormatLabelSelector(d.Selector)))
	}
	return f, true
}

// examineExtensions adds the extensions that are installed in one namespace, or in any.
func (s *Survey) examineExtensions(r *olm.Reader, namespace string, now time.Time) (faults []Fault) {
	all, answer := r.Extensions()
	if answer.State == olm.Forbidden || (answer.State == olm.Unavailable && !errors.Is(answer.Err, olm.ErrNotInDump)) {
		s.Unknown = append(s.Unknown, olm.ExtensionKind.Kind)
	}
	for _, e := range all {
		if namespace != "" && e.InstallNamespace != namespace {
			continue
		}
		if f := Extension(r, e, now); f != nil {
			faults = append(faults, *f)
		}
		if _, answer := r.ExtensionDeployments(e); e.Installed != nil && answer.State != olm.Known {
			s.WithoutWorkloads = union(s.WithoutWorkloads, []string{e.InstallNamespace})
		}
		s.Extensions++
	}
	return faults
}
