<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/wuziqi/Wuziqi">
    <file>style.css</file>
    <file>stone.wav</file>
    <file>icons/scalable/apps/io.github.wuziqi.Wuziqi.svg</file>
    <file>icons/symbolic/apps/io.github.wuziqi.Wuziqi-symbolic.svg</file>
  </gresource>
</gresources>
