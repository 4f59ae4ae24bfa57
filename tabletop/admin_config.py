from django.contrib.admin.apps import AdminConfig


class PrepSiteConfig(AdminConfig):
    default_site = "tabletop.admin.PrepSite"
