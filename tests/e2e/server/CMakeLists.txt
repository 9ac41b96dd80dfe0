foreach(name choice load log metrics settings stop)
  darkroom_script_test(server_${name})
endforeach()
