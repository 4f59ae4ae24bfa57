from csp.middleware import CSPMiddleware, PolicyParts
from django.http import HttpRequest, HttpResponseBase
from django.http.request import split_domain_port


class ContentPolicyMiddleware(CSPMiddleware):
    """Names the page's own socket, which Safari on iOS 15 does not count as 'self'."""

    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        name, port = split_domain_port(request.headers.get("Host", ""))
        # A policy has no way to spell an IPv6 address.
        if name and not name.startswith("[") and not report_only:
            scheme = "wss" if request.is_secure() else "ws"
            origin = f"{scheme}://{name}:{port}" if port else f"{scheme}://{name}"
            parts.update = {**(parts.update or {}), "connect-src": [origin]}
        return parts
