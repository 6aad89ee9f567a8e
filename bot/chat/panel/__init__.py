"""What a feature uses to add its actions to the `/play` panel."""
